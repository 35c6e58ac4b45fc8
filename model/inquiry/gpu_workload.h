#pragma once

#include "model/campaign/device_choice.h"
#include "model/campaign/workbench.h"

namespace pairbench {

/// The GPU that a plan would take first, and whether the matrix product that comes with Pairbench runs there.
struct GpuForWorkload {
    std::optional<DeviceInfo> gpu;
    Text obstacle{};
    Json vulkanDevice{}; // the one that the product takes under the GPU's pin
};

/// A problem means that there is no such device, or that its driver fails.
Result<GpuForWorkload> findGpuForWorkload(const QString& device, const Workbench& workbench);

/// Whether a device, as the product describes it, is this GPU. Empty when that cannot be told.
std::optional<bool> isSameGpu(const Json& vulkanDevice, const DeviceInfo& gpu);

/// The text of a plan for a first try: on the GPU where one can run it, else on the CPU.
QString examplePlan(const Workbench& workbench);

} // namespace pairbench
