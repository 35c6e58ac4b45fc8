#pragma once

#include "model/devices/device.h"
#include "model/devices/machine.h"

#include <stop_token>

namespace pairbench {

/// The GPUs in the order of their addresses, then the CPU. A driver that hangs is given up on, with a note.
Discovered discoverDevices(const Machine& machine = {}, const std::stop_token& stop = {});

std::vector<DeviceInfo> infoOf(const Devices& devices);

} // namespace pairbench
