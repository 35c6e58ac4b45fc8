#version 450
// C = A × B for square matrices whose size is a multiple of the tile's.

const uint tile = 8;
layout(local_size_x = tile, local_size_y = tile) in;
layout(constant_id = 0) const bool isTiled = false;
// Steps beyond `size` are extra work. Their weight is 0, which the compiler cannot know.
layout(push_constant) uniform Shape { uint size; uint steps; float extraWeight; };
layout(binding = 0) readonly buffer Left { float a[]; };
layout(binding = 1) readonly buffer Right { float b[]; };
layout(binding = 2) writeonly buffer Product { float c[]; };

shared float tileOfA[tile][tile];
shared float tileOfB[tile][tile];

void main() {
    // Neighbouring threads take neighbouring rows in the naive kernel, which scatters their reads.
    uint row = isTiled ? gl_GlobalInvocationID.y : gl_GlobalInvocationID.x;
    uint column = isTiled ? gl_GlobalInvocationID.x : gl_GlobalInvocationID.y;
    uvec2 local = gl_LocalInvocationID.xy;
    float total = 0;
    for (uint done = 0; done < steps; done += tile) {
        uint from = done % size;
        float sum = 0;
        if (isTiled) {
            tileOfA[local.y][local.x] = a[row * size + from + local.x];
            tileOfB[local.y][local.x] = b[(from + local.y) * size + column];
            barrier();
            for (uint k = 0; k < tile; ++k)
                sum += tileOfA[local.y][k] * tileOfB[k][local.x];
            barrier();
        } else {
            for (uint k = from; k < from + tile; ++k)
                sum += a[row * size + k] * b[k * size + column];
        }
        total += sum * (done < size ? 1 : extraWeight);
    }
    c[row * size + column] = total;
}
