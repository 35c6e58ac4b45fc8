#pragma once

#include "model/devices/device.h"
#include "model/devices/process_table.h"

namespace pairbench {

/// Through NVML, which also knows GPUs that have no DRM node, as on most servers. Starting it wakes them, so
/// without `mayWake` those that sleep are described by sysfs alone.
Discovered discoverNvidiaGpus(const std::shared_ptr<ProcessTable>& processes, bool mayWake);

} // namespace pairbench
