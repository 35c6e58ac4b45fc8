#include "model/devices/device_lock.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace pairbench {

Result<std::optional<FileDescriptor>> tryLockDevice(const QString& lockFolder, const QString& deviceId) {
    const QString path = lockFolder + "/pairbench-gpu-" + deviceId + ".lock";
    // In a shared folder, the kernel refuses O_CREAT on another user's file.
    constexpr int flags = O_RDONLY | O_NOFOLLOW | O_NONBLOCK;
    Result<FileDescriptor> file = openFile(path, flags | O_CREAT | O_EXCL);
    if (file)
        ::fchmod(file->get(), 0644); // whatever the umask, others must be able to open it
    else
        file = openFile(path, flags);
    if (!file)
        return failure(Text::tr("cannot open the GPU's lock file; set PAIRBENCH_LOCK_DIR to a folder that "
                                "all users can write"),
                       path);
    if (::flock(file->get(), LOCK_EX | LOCK_NB) == 0)
        return std::optional(std::move(*file));
    if (errno != EWOULDBLOCK)
        return failure(Text::tr("cannot lock: %1").with(systemError(errno)), path);
    return std::nullopt;
}

QString defaultLockFolder() {
    return ::access("/run/lock", W_OK) == 0 ? "/run/lock" : "/tmp";
}

} // namespace pairbench
