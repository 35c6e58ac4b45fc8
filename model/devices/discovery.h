#pragma once

#include "model/devices/device.h"
#include "model/devices/machine.h"

#include <QStringList>

#include <stop_token>

namespace pairbench {

struct DeviceSearch {
    bool mayWake = false;  // a GPU is about to be used anyway
    QStringList servers{}; // as ProcessTable takes them
};

/// The GPUs in the order of their addresses, then the CPU. A driver that hangs is given up on, as a failure.
Discovered discoverDevices(const Machine& machine = {}, const DeviceSearch& wanted = {},
                           const std::stop_token& stop = {});

std::vector<DeviceInfo> infoOf(const Devices& devices);

} // namespace pairbench
