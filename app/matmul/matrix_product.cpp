#include "app/matmul/matrix_product.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>

namespace pairbench {

namespace {

const std::vector<uint32_t> shaderCode{
#include <product.spv.inc>
};

struct Shape {
    uint32_t size;
    uint32_t steps;
    float extraWeight;
};

constexpr float queuePriority = 1;
constexpr vk::MemoryPropertyFlags onDevice = vk::MemoryPropertyFlagBits::eDeviceLocal;

uint32_t timedComputeFamily(const vk::raii::PhysicalDevice& physical) {
    const std::vector<vk::QueueFamilyProperties> families = physical.getQueueFamilyProperties();
    const auto found = std::ranges::find_if(families, [](const vk::QueueFamilyProperties& family) {
        return (family.queueFlags & vk::QueueFlagBits::eCompute) && family.timestampValidBits > 0;
    });
    if (found == families.end())
        throw std::runtime_error("the device has no compute queue with a clock");
    return static_cast<uint32_t>(found - families.begin());
}

vk::raii::Device openDevice(const vk::raii::PhysicalDevice& physical, uint32_t family) {
    const vk::DeviceQueueCreateInfo queue({}, family, 1, &queuePriority);
    return {physical, vk::DeviceCreateInfo({}, queue)};
}

std::vector<float> smallNumbers(size_t count, unsigned seed) {
    std::minstd_rand random(seed);
    std::vector<float> values(count);
    std::ranges::generate(values, [&] { return static_cast<float>(random() % 7 + 1); });
    return values;
}

} // namespace

MatrixProduct::MatrixProduct(const vk::raii::PhysicalDevice& physical, const Task& task)
    : m_task(task),
      m_physical(physical),
      m_bytes(sizeof(float) * task.size * task.size),
      m_family(timedComputeFamily(physical)),
      m_device(openDevice(physical, m_family)),
      m_commandPool(m_device, {vk::CommandPoolCreateFlagBits::eResetCommandBuffer, m_family}),
      m_commands(std::move(
          m_device.allocateCommandBuffers({*m_commandPool, vk::CommandBufferLevel::ePrimary, 1}).front())),
      m_clock(m_device, {{}, vk::QueryType::eTimestamp, 2}),
      m_staging(
          makeBuffer(vk::MemoryPropertyFlagBits::eHostVisible | vk::MemoryPropertyFlagBits::eHostCoherent)),
      m_matrices{makeBuffer(onDevice), makeBuffer(onDevice), makeBuffer(onDevice)},
      m_left(smallNumbers(m_bytes / sizeof(float), 1)),
      m_right(smallNumbers(m_bytes / sizeof(float), 2)) {
    makePipeline();
    upload(m_left, m_matrices[0]);
    upload(m_right, m_matrices[1]);
}

MatrixProduct::Buffer MatrixProduct::makeBuffer(vk::MemoryPropertyFlags wanted) const {
    using Usage = vk::BufferUsageFlagBits;
    vk::raii::Buffer buffer(
        m_device,
        vk::BufferCreateInfo({}, m_bytes, Usage::eStorageBuffer | Usage::eTransferSrc | Usage::eTransferDst));
    const vk::MemoryRequirements needs = buffer.getMemoryRequirements();
    const vk::PhysicalDeviceMemoryProperties offered = m_physical.getMemoryProperties();
    for (uint32_t type = 0; type < offered.memoryTypeCount; ++type) {
        if ((needs.memoryTypeBits >> type & 1) == 0 ||
            (offered.memoryTypes[type].propertyFlags & wanted) != wanted)
            continue;
        vk::raii::DeviceMemory memory(m_device, vk::MemoryAllocateInfo(needs.size, type));
        buffer.bindMemory(*memory, 0);
        return {std::move(memory), std::move(buffer)};
    }
    throw std::runtime_error("the device has no memory of the kind that is needed");
}

void MatrixProduct::makePipeline() {
    constexpr auto stage = vk::ShaderStageFlagBits::eCompute;
    constexpr auto storage = vk::DescriptorType::eStorageBuffer;
    const std::array<vk::DescriptorSetLayoutBinding, 3> bindings{
        {{0, storage, 1, stage}, {1, storage, 1, stage}, {2, storage, 1, stage}}};
    m_setLayout = m_device.createDescriptorSetLayout({{}, bindings});
    const vk::PushConstantRange shape(stage, 0, sizeof(Shape));
    m_layout = m_device.createPipelineLayout({{}, *m_setLayout, shape});

    const vk::raii::ShaderModule shader = m_device.createShaderModule({{}, shaderCode});
    const vk::Bool32 isTiled = m_task.isTiled ? VK_TRUE : VK_FALSE;
    const vk::SpecializationMapEntry entry(0, 0, sizeof isTiled);
    const vk::SpecializationInfo kernel(1, &entry, sizeof isTiled, &isTiled);
    m_pipeline =
        m_device.createComputePipeline(nullptr, {{}, {{}, stage, *shader, "main", &kernel}, *m_layout});

    const vk::DescriptorPoolSize poolSize(storage, 3);
    m_setPool =
        m_device.createDescriptorPool({vk::DescriptorPoolCreateFlagBits::eFreeDescriptorSet, 1, poolSize});
    m_set = std::move(m_device.allocateDescriptorSets({*m_setPool, *m_setLayout}).front());
    for (uint32_t binding = 0; binding < m_matrices.size(); ++binding) {
        const vk::DescriptorBufferInfo matrix(*m_matrices[binding].buffer, 0, m_bytes);
        m_device.updateDescriptorSets(vk::WriteDescriptorSet(*m_set, binding, 0, storage, {}, matrix), {});
    }
}

void MatrixProduct::waitForWrites() {
    using Stage = vk::PipelineStageFlagBits;
    using Access = vk::AccessFlagBits;
    m_commands.pipelineBarrier(
        Stage::eComputeShader | Stage::eTransfer, Stage::eComputeShader | Stage::eTransfer | Stage::eHost, {},
        vk::MemoryBarrier(Access::eMemoryWrite,
                          Access::eMemoryRead | Access::eMemoryWrite | Access::eHostRead),
        {}, {});
}

void MatrixProduct::submit(const std::function<void()>& record) {
    m_commands.begin({vk::CommandBufferUsageFlagBits::eOneTimeSubmit});
    record();
    waitForWrites();
    m_commands.end();
    const vk::raii::Queue queue = m_device.getQueue(m_family, 0);
    queue.submit(vk::SubmitInfo({}, {}, *m_commands));
    queue.waitIdle();
}

void MatrixProduct::upload(const std::vector<float>& values, const Buffer& target) {
    std::memcpy(m_staging.memory.mapMemory(0, m_bytes), values.data(), m_bytes);
    m_staging.memory.unmapMemory();
    submit([&] { m_commands.copyBuffer(*m_staging.buffer, *target.buffer, vk::BufferCopy(0, 0, m_bytes)); });
}

double MatrixProduct::multiply(uint32_t count) {
    const uint32_t tiles = m_task.size / tile;
    const Shape shape{m_task.size,
                      tile * static_cast<uint32_t>(std::lround(tiles * (1 + m_task.extraPercent / 100))), 0};
    submit([&] {
        m_commands.resetQueryPool(*m_clock, 0, 2);
        m_commands.bindPipeline(vk::PipelineBindPoint::eCompute, *m_pipeline);
        m_commands.bindDescriptorSets(vk::PipelineBindPoint::eCompute, *m_layout, 0, *m_set, {});
        m_commands.pushConstants<Shape>(*m_layout, vk::ShaderStageFlagBits::eCompute, 0, shape);
        m_commands.writeTimestamp(vk::PipelineStageFlagBits::eTopOfPipe, *m_clock, 0);
        for (uint32_t done = 0; done < count; ++done) {
            m_commands.dispatch(tiles, tiles, 1);
            waitForWrites();
        }
        m_commands.writeTimestamp(vk::PipelineStageFlagBits::eBottomOfPipe, *m_clock, 1);
    });
    const auto [status, ticks] =
        m_clock.getResults<uint64_t>(0, 2, 2 * sizeof(uint64_t), sizeof(uint64_t),
                                     vk::QueryResultFlagBits::e64 | vk::QueryResultFlagBits::eWait);
    const uint32_t bits = m_physical.getQueueFamilyProperties()[m_family].timestampValidBits;
    const uint64_t passed = (ticks[1] - ticks[0]) & (UINT64_MAX >> (64 - bits)); // the counter may wrap
    return static_cast<double>(passed) * m_physical.getProperties().limits.timestampPeriod / 1e6 / count;
}

std::vector<float> MatrixProduct::result() {
    submit([&] {
        m_commands.copyBuffer(*m_matrices[2].buffer, *m_staging.buffer, vk::BufferCopy(0, 0, m_bytes));
    });
    std::vector<float> product(m_bytes / sizeof(float));
    std::memcpy(product.data(), m_staging.memory.mapMemory(0, m_bytes), m_bytes);
    m_staging.memory.unmapMemory();
    return product;
}

bool MatrixProduct::isRight(const std::vector<float>& product) const {
    const size_t size = m_task.size;
    for (const size_t row : {size_t{0}, size / 2, size - 1}) {
        std::vector<float> expected(size);
        for (size_t step = 0; step < size; ++step) {
            for (size_t column = 0; column < size; ++column)
                expected[column] += m_left[row * size + step] * m_right[step * size + column];
        }
        if (!std::equal(expected.begin(), expected.end(), &product[row * size]))
            return false;
    }
    return true;
}

} // namespace pairbench
