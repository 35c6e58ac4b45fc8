#include "model/core/file_lock.h"

#include "model/core/hashing.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <thread>

namespace pairbench {

Result<std::optional<FileDescriptor>> tryLock(const QString& path, LockKind kind) {
    // NFS locks only what is open for writing. Another user's file can only be read, and in a shared folder
    // the kernel refuses O_CREAT on it.
    constexpr int flags = O_NOFOLLOW | O_NONBLOCK;
    Result<FileDescriptor> file = openFile(path, flags | O_RDWR | O_CREAT | O_EXCL);
    if (file)
        ::fchmod(file->get(), 0644); // whatever the umask, others must be able to open it
    else if (file = openFile(path, flags | O_RDWR); !file)
        file = openFile(path, flags | O_RDONLY);
    PAIRBENCH_TRY(file);
    if (::flock(file->get(), (kind == LockKind::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0)
        return std::optional(std::move(*file));
    if (errno != EWOULDBLOCK)
        return failure(Text::tr("cannot lock: %1").with(systemError(errno)), path);
    return std::nullopt;
}

Result<FileDescriptor> waitForLock(const QString& path, LockKind kind) {
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
        Result<std::optional<FileDescriptor>> lock = tryLock(path, kind);
        PAIRBENCH_TRY(lock);
        if (*lock)
            return std::move(**lock);
    }
}

QString lockFileFor(const QString& lockFolder, const QString& file) {
    return lockFolder + "/pairbench-file-" + sha256(realPathOf(file).toUtf8()).left(16) + ".lock";
}

} // namespace pairbench
