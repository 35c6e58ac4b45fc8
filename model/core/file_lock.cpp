#include "model/core/file_lock.h"

#include "model/core/hashing.h"

#include <QFile>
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

std::vector<int> lockHolders(const QString& path) {
    struct stat file{};
    const QByteArray inode = ::stat(QFile::encodeName(path).constData(), &file) == 0
                                 ? ':' + QByteArray::number(static_cast<quint64>(file.st_ino))
                                 : "none";
    std::vector<int> holders;
    // "1: FLOCK ADVISORY WRITE 1234 08:01:5678 0 EOF"
    for (const QByteArray& line : readFile("/proc/locks").value_or(QByteArray()).split('\n')) {
        const QByteArrayList fields = line.simplified().split(' ');
        const int pid = fields.value(4).toInt();
        if (fields.value(1) == "FLOCK" && fields.value(5).endsWith(inode) && pid > 0 &&
            std::ranges::count(holders, pid) == 0)
            holders.push_back(pid);
    }
    return holders;
}

bool claim(const FileDescriptor& file, LockKind kind) {
    struct flock lock{};
    lock.l_type = kind == LockKind::Shared ? F_RDLCK : F_WRLCK;
    return ::fcntl(file.get(), F_OFD_SETLK, &lock) == 0;
}

bool isClaimed(const QString& path) {
    const Result<FileDescriptor> file = openFile(path, O_RDONLY);
    struct flock lock{};
    lock.l_type = F_WRLCK;
    return file && ::fcntl(file->get(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

QString lockFileFor(const QString& lockFolder, const QString& file) {
    return lockFolder + "/pairbench-file-" + sha256(realPathOf(file).toUtf8()).left(16) + ".lock";
}

} // namespace pairbench
