#pragma once

#include "model/devices/device.h"
#include "model/plan/manifest_entry.h"

namespace pairbench {

/// Whether `hardware_identity`, which is free text, names GPUs of other makers and none of this one's.
bool namesOtherHardware(const ManifestEntry& entry, const DeviceInfo& device);

} // namespace pairbench
