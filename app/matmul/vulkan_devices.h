#pragma once

#include <vulkan/vulkan_raii.hpp>

namespace pairbench {

struct VulkanDevice {
    vk::raii::PhysicalDevice handle;
    std::string name;
    bool isSoftware = false;
    std::string pciIds;
    std::string address; // empty when the driver does not tell
};

/// The loader, which is opened at run time, and the devices that it offers. Throws when there is no loader or
/// driver.
class VulkanDevices {
public:
    VulkanDevices();

    /// In the order in which any program gets them.
    const std::vector<VulkanDevice>& all() const { return m_devices; }

private:
    vk::raii::Context m_context;
    vk::raii::Instance m_instance;
    std::vector<VulkanDevice> m_devices;
};

} // namespace pairbench
