#pragma once

#include "model/core/files.h"
#include "model/devices/device.h"

namespace pairbench {

/// Claims a GPU against other Pairbench processes, of any user, until the descriptor closes or the process
/// dies. Empty when another one has it.
Result<std::optional<FileDescriptor>> tryLockDevice(const QString& lockFolder, const DeviceInfo& device);

std::vector<int> deviceLockHolders(const QString& lockFolder, const DeviceInfo& device);

/// /run/lock, or /tmp where that is not writable.
QString defaultLockFolder();

} // namespace pairbench
