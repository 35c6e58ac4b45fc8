#pragma once

#include "model/devices/device.h"
#include "model/process/environment.h"

namespace pairbench {

/// What the visibility masks in an environment leave of a machine's GPUs.
struct MaskedGpus {
    std::vector<DeviceInfo> allowed;
    /// A variable whose value cannot be traced to physical GPUs, by vendor. Those GPUs all count as allowed,
    /// and must not be pinned: that could widen the mask.
    std::map<Vendor, QString> unresolved;
};

MaskedGpus applyMasks(const std::vector<DeviceInfo>& devices, const Environment& environment);

/// Sets the variables that leave a child this one GPU. `devices` is everything on the machine.
void pinToGpu(const DeviceInfo& gpu, const std::vector<DeviceInfo>& devices, Environment& environment);

/// Every variable that pinToGpu() may set or remove.
QStringList maskVariables(Vendor vendor);

} // namespace pairbench
