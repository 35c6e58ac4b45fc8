#pragma once

#include "model/devices/device.h"
#include "model/devices/vulkan_layer.h"

namespace pairbench {

/// The variables that leave a child one GPU.
class GpuPin {
public:
    /// `devices` is everything on the machine.
    GpuPin(DeviceInfo gpu, const std::vector<DeviceInfo>& devices, VulkanChoice vulkan);

    /// Sets them, and gives the names of those that hold in a container too, where GPUs have other numbers.
    /// `ownVariables` are those that the plan sets.
    QStringList applyTo(Environment& environment, bool isForContainer = false,
                        const QStringList& ownVariables = {}) const;
    /// Why a Vulkan program may take another GPU; empty when it cannot.
    Text vulkanDoubt() const;

private:
    QStringList applyToVulkan(Environment& environment) const;

    DeviceInfo m_gpu;
    VulkanChoice m_vulkan;
    bool m_hasTwin;
    int m_indexOfVendor;
};

/// The variables that a plan must leave alone if its runs are pinned.
QStringList maskVariables(Vendor vendor);

} // namespace pairbench
