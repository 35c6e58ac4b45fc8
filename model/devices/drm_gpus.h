#pragma once

#include "model/devices/device.h"
#include "model/devices/process_table.h"

namespace pairbench {

/// The AMD and Intel GPUs that libdrm lists. Opens no device node, since that would wake a sleeping GPU.
Discovered discoverDrmGpus(const std::shared_ptr<ProcessTable>& processes);

} // namespace pairbench
