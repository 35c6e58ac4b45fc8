#pragma once

#include "model/devices/device.h"
#include "model/process/environment.h"

namespace pairbench {

/// The variables by which runtimes choose their GPUs.
namespace gpuVariable {
inline const QString cuda = QStringLiteral("CUDA_VISIBLE_DEVICES");
inline const QString cudaOrder = QStringLiteral("CUDA_DEVICE_ORDER");
inline const QString rocr = QStringLiteral("ROCR_VISIBLE_DEVICES");
inline const QString hip = QStringLiteral("HIP_VISIBLE_DEVICES");
inline const QString openCl = QStringLiteral("GPU_DEVICE_ORDINAL");
inline const QString levelZero = QStringLiteral("ZE_AFFINITY_MASK");
inline const QString levelZeroOrder = QStringLiteral("ZE_ENABLE_PCI_ID_DEVICE_ORDER");
inline const QString prime = QStringLiteral("DRI_PRIME");
inline const QString mesa = QStringLiteral("MESA_VK_DEVICE_SELECT");
inline const QString mesaOnlyOne = QStringLiteral("MESA_VK_DEVICE_SELECT_FORCE_DEFAULT_DEVICE");
inline const QString ggml = QStringLiteral("GGML_VK_VISIBLE_DEVICES");
} // namespace gpuVariable

/// What the visibility masks in an environment leave of a machine's GPUs.
struct MaskedGpus {
    std::vector<DeviceInfo> allowed; // a divided one has just the first part that is left
    /// A variable whose value cannot be traced to physical GPUs, by vendor. Those GPUs all count as allowed,
    /// and must not be pinned: that could widen the mask.
    std::map<Vendor, QString> unresolved;
};

MaskedGpus applyMasks(const std::vector<DeviceInfo>& devices, const Environment& environment);
/// Whether the masks leave none of a vendor's GPUs, whichever there are.
bool hidesAllOf(Vendor vendor, const Environment& environment);
/// A GPU's address as DRI_PRIME spells it.
QString primeTag(const DeviceInfo& gpu);

} // namespace pairbench
