#include "model/devices/device_lock.h"

#include "model/core/file_lock.h"

#include <QFile>
#include <unistd.h>

namespace pairbench {

namespace {

// The parts of a divided GPU serve different jobs.
QString deviceLockFile(const QString& lockFolder, const DeviceInfo& device) {
    return lockFolder + "/pairbench-gpu-" + device.id +
           (device.parts.empty() ? QString() : '-' + QString(device.parts.front().name).remove('/')) +
           ".lock";
}

} // namespace

std::vector<int> deviceLockHolders(const QString& lockFolder, const DeviceInfo& device) {
    return lockHolders(deviceLockFile(lockFolder, device));
}

Result<std::optional<FileDescriptor>> tryLockDevice(const QString& lockFolder, const DeviceInfo& device) {
    const QString path = deviceLockFile(lockFolder, device);
    Result<std::optional<FileDescriptor>> lock = tryLock(path, LockKind::Exclusive);
    if (!lock)
        return failure(Text::tr("cannot open the GPU's lock file; set PAIRBENCH_LOCK_DIR to a folder that "
                                "all users can write"),
                       path);
    return lock;
}

QString defaultLockFolder() {
    return ::access("/run/lock", W_OK) == 0 ? "/run/lock" : "/tmp";
}

} // namespace pairbench
