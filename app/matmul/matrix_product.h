#pragma once

#include <vulkan/vulkan_raii.hpp>

#include <functional>

namespace pairbench {

/// Multiplies two fixed matrices of small whole numbers, so that every right kernel gives the same bytes.
class MatrixProduct {
public:
    static constexpr uint32_t tile = 8; // as in product.comp

    struct Task {
        bool isTiled = true;
        uint32_t size = 0;
        double extraPercent = 0;
    };

    MatrixProduct(const vk::raii::PhysicalDevice& physical, const Task& task);

    /// The milliseconds that each of `count` products took, by the device's own clock.
    double multiply(uint32_t count);
    std::vector<float> result();
    /// Against a few rows that the CPU works out.
    bool isRight(const std::vector<float>& product) const;

private:
    struct Buffer {
        vk::raii::DeviceMemory memory;
        vk::raii::Buffer buffer;
    };

    Buffer makeBuffer(vk::MemoryPropertyFlags wanted) const;
    void makePipeline();
    void upload(const std::vector<float>& values, const Buffer& target);
    void submit(const std::function<void()>& record);
    void waitForWrites();

    Task m_task;
    const vk::raii::PhysicalDevice& m_physical;
    vk::DeviceSize m_bytes;
    uint32_t m_family;
    vk::raii::Device m_device;
    vk::raii::CommandPool m_commandPool;
    vk::raii::CommandBuffer m_commands;
    vk::raii::QueryPool m_clock;
    Buffer m_staging;
    std::array<Buffer, 3> m_matrices;
    vk::raii::DescriptorSetLayout m_setLayout = nullptr;
    vk::raii::PipelineLayout m_layout = nullptr;
    vk::raii::Pipeline m_pipeline = nullptr;
    vk::raii::DescriptorPool m_setPool = nullptr;
    vk::raii::DescriptorSet m_set = nullptr;
    std::vector<float> m_left;
    std::vector<float> m_right;
};

} // namespace pairbench
