#include "model/devices/device_lock.h"

#include "model/core/file_lock.h"

#include <QFile>
#include <unistd.h>

namespace pairbench {

Result<std::optional<FileDescriptor>> tryLockDevice(const QString& lockFolder, const QString& deviceId) {
    const QString path = lockFolder + "/pairbench-gpu-" + deviceId + ".lock";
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
