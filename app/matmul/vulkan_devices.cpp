#include "app/matmul/vulkan_devices.h"

#include <algorithm>
#include <cstdio>

namespace pairbench {

namespace {

constexpr vk::ApplicationInfo application("pairbench-matmul", 1, nullptr, 0, VK_API_VERSION_1_1);

std::string addressOf(const vk::raii::PhysicalDevice& device) {
    if (std::ranges::none_of(
            device.enumerateDeviceExtensionProperties(), [](const vk::ExtensionProperties& offered) {
                return std::string_view(offered.extensionName.data()) == VK_EXT_PCI_BUS_INFO_EXTENSION_NAME;
            }))
        return {};
    const auto bus =
        device.getProperties2<vk::PhysicalDeviceProperties2, vk::PhysicalDevicePCIBusInfoPropertiesEXT>()
            .get<vk::PhysicalDevicePCIBusInfoPropertiesEXT>();
    std::array<char, 40> text{};
    std::snprintf(text.data(), text.size(), "%04x:%02x:%02x.%x", bus.pciDomain, bus.pciBus, bus.pciDevice,
                  bus.pciFunction);
    return text.data();
}

} // namespace

VulkanDevices::VulkanDevices() : m_instance(m_context, vk::InstanceCreateInfo({}, &application)) {
    for (vk::raii::PhysicalDevice& device : m_instance.enumeratePhysicalDevices()) {
        const vk::PhysicalDeviceProperties properties = device.getProperties();
        if (properties.apiVersion < application.apiVersion)
            continue;
        std::array<char, 20> ids{};
        std::snprintf(ids.data(), ids.size(), "%04x:%04x", properties.vendorID, properties.deviceID);
        std::string address = addressOf(device);
        m_devices.push_back({std::move(device), properties.deviceName.data(),
                             properties.deviceType == vk::PhysicalDeviceType::eCpu, ids.data(),
                             std::move(address)});
    }
}

} // namespace pairbench
