"""Writes a GGUF model of the llama architecture with seeded random weights: nonsense to read, but real work to run.

Usage: tiny_model.py FILE
"""

import random
import struct
import sys

WIDTH, HIDDEN, HEADS, LAYERS, VOCABULARY = 256, 768, 4, 4, 1024
ALIGNMENT = 32
UINT32, FLOAT32, STRING, ARRAY = 4, 6, 8, 9  # types of a key's value
F32, F16 = 0, 1  # types of a tensor


def text(value):
    return struct.pack("<Q", len(value)) + value.encode()


def entry(key, value):
    if isinstance(value, list):
        return text(key) + struct.pack("<IIQ", ARRAY, STRING, len(value)) + b"".join(map(text, value))
    if isinstance(value, str):
        return text(key) + struct.pack("<I", STRING) + text(value)
    return text(key) + (struct.pack("<II", UINT32, value) if isinstance(value, int) else struct.pack("<If", FLOAT32, value))


def padded(data):
    return data + bytes(-len(data) % ALIGNMENT)


def main():
    tokens = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256))]
    tokens += [f"w{number}" for number in range(len(tokens), VOCABULARY)]
    keys = {"general.architecture": "llama", "general.file_type": 1, "tokenizer.ggml.model": "llama",
            "tokenizer.ggml.tokens": tokens, "llama.context_length": 4096, "llama.embedding_length": WIDTH,
            "llama.feed_forward_length": HIDDEN, "llama.block_count": LAYERS, "llama.attention.head_count": HEADS,
            "llama.attention.layer_norm_rms_epsilon": 1e-5}
    shapes = {"token_embd": (WIDTH, VOCABULARY), "output_norm": (WIDTH,), "output": (WIDTH, VOCABULARY)}
    for layer in range(LAYERS):
        parts = {"attn_norm": (WIDTH,), "ffn_norm": (WIDTH,), "ffn_gate": (WIDTH, HIDDEN), "ffn_up": (WIDTH, HIDDEN),
                 "ffn_down": (HIDDEN, WIDTH), **{f"attn_{name}": (WIDTH, WIDTH) for name in ("q", "k", "v", "output")}}
        shapes.update({f"blk.{layer}.{name}": shape for name, shape in parts.items()})

    weights = random.Random(1)
    head = b"GGUF" + struct.pack("<IQQ", 3, len(shapes), len(keys)) + b"".join(entry(*pair) for pair in keys.items())
    data = b""
    for name, shape in shapes.items():
        is_norm = len(shape) == 1
        head += text(name + ".weight") + struct.pack(f"<I{len(shape)}QIQ", len(shape), *shape, F32 if is_norm else F16, len(data))
        values = [1.0] * WIDTH if is_norm else [weights.gauss(0, 0.02) for _ in range(shape[0] * shape[1])]
        data += padded(struct.pack(f"<{len(values)}{'f' if is_norm else 'e'}", *values))
    with open(sys.argv[1], "wb") as file:
        file.write(padded(head) + data)


main()
