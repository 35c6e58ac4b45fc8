#include "model/core/files.h"

#include <QDir>
#include <QFile>
#include <QRandomGenerator>
#include <QSaveFile>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <filesystem>
#include <thread>

namespace pairbench {
namespace {

constexpr qint64 nanosecondsPerSecond = 1'000'000'000;

std::unexpected<Problem> cannotWrite(const QString& path, const QString& cause) {
    return failure(Text::tr("cannot write: %1").with(cause), path);
}

qint64 nanoseconds(const timespec& time) {
    return time.tv_sec * nanosecondsPerSecond + time.tv_nsec;
}

Result<void> writeNewFile(const QString& path, QByteArrayView bytes, Durability durability) {
    const Result<FileDescriptor> file = openFile(path, O_WRONLY | O_CREAT | O_TRUNC);
    PAIRBENCH_TRY(file);
    PAIRBENCH_TRY(writeAll(*file, bytes, path));
    if (durability == Durability::Synced && ::fsync(file->get()) != 0)
        return cannotWrite(path, systemError(errno));
    return {};
}

} // namespace

FileDescriptor::~FileDescriptor() {
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

Result<FileDescriptor> openFile(const QString& path, int flags) {
    const int descriptor = ::open(QFile::encodeName(path).constData(), flags | O_CLOEXEC, 0666);
    if (descriptor >= 0)
        return FileDescriptor(descriptor);
    if ((flags & O_ACCMODE) != O_RDONLY)
        return cannotWrite(path, systemError(errno));
    return failure(Text::tr("cannot read: %1").with(systemError(errno)), path);
}

Result<void> writeAll(const FileDescriptor& file, QByteArrayView bytes, const QString& path) {
    while (!bytes.isEmpty()) {
        const ssize_t written = ::write(file.get(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            return cannotWrite(path, systemError(errno));
        bytes = bytes.sliced(std::max<ssize_t>(written, 0));
    }
    return {};
}

Result<QByteArray> readFile(const QString& path, qint64 maxBytes) {
    const Result<FileDescriptor> file = openFile(path, O_RDONLY);
    PAIRBENCH_TRY(file);
    const auto tooLarge = [&] {
        return failure(Text::tr("the file is larger than the limit of %1 MiB").with(maxBytes / mebibyte),
                       path);
    };
    QByteArray bytes;
    if (struct stat status{}; ::fstat(file->get(), &status) == 0 && status.st_size > mebibyte) {
        if (status.st_size > maxBytes)
            return tooLarge();
        bytes.reserve(status.st_size);
    }
    std::array<char, 65536> buffer;
    while (const ssize_t count = ::read(file->get(), buffer.data(), buffer.size())) {
        if (count < 0 && errno != EINTR)
            return failure(Text::tr("cannot read: %1").with(systemError(errno)), path);
        bytes.append(buffer.data(), std::max<ssize_t>(count, 0));
        if (bytes.size() > maxBytes)
            return tooLarge();
    }
    return bytes;
}

QByteArray readFileTail(const QString& path, qint64 bytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(std::max<qint64>(file.size() - bytes, 0)))
        return {};
    return file.read(bytes);
}

Result<void> replaceFile(const QString& path, QByteArrayView bytes, Durability durability) {
    // Not QSaveFile: it always syncs, and a run may cost only the journal's sync.
    // Its name is nobody else's: not a user's file, and not that of another writer.
    static std::atomic<quint64> counter = QRandomGenerator::system()->generate64();
    const QString temporary =
        path.left(path.lastIndexOf('/') + 1) + ".pairbench-" + QString::number(++counter, 36);
    Result<void> result = writeNewFile(temporary, bytes, durability);
    if (result &&
        ::rename(QFile::encodeName(temporary).constData(), QFile::encodeName(path).constData()) != 0)
        result = cannotWrite(path, systemError(errno));
    if (!result) {
        QFile::remove(temporary);
        result.error().file = path;
    }
    return result;
}

Result<void> saveUserFile(const QString& path, QByteArrayView bytes) {
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        return writeNewFile(path, bytes, Durability::Cached);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) < 0 || !file.commit())
        return cannotWrite(path, file.errorString());
    return {};
}

Result<void> createFile(const QString& path, QByteArrayView bytes) {
    const Result<FileDescriptor> file = openFile(path, O_WRONLY | O_CREAT | O_EXCL);
    PAIRBENCH_TRY(file);
    Result<void> written = writeAll(*file, bytes, path);
    if (!written)
        QFile::remove(path);
    return written;
}

Result<void> appendLines(const QString& path, const QByteArray& lines) {
    const Result<FileDescriptor> file = openFile(path, O_RDWR | O_CREAT | O_APPEND);
    PAIRBENCH_TRY(file);
    char last = '\n';
    const off_t size = ::lseek(file->get(), 0, SEEK_END);
    const bool torn = size > 0 && ::pread(file->get(), &last, 1, size - 1) == 1 && last != '\n';
    return writeAll(*file, torn ? '\n' + lines : lines, path);
}

QByteArray readWholeLines(const QString& path, qint64 fromByte) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() <= fromByte || !file.seek(fromByte))
        return {};
    QByteArray bytes = file.read(std::min(mebibyte, file.size() - fromByte));
    if (!bytes.contains('\n'))
        bytes += file.readLine();
    return bytes.left(bytes.lastIndexOf('\n') + 1);
}

QString realPathOf(const QString& path) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(path.toStdString(), error);
    return QDir::cleanPath(error ? path : QString::fromStdString(real));
}

bool liesInside(const QString& path, const QString& folder) {
    return !folder.isEmpty() && path.startsWith(folder) &&
           (path.size() == folder.size() || path[folder.size()] == '/');
}

QStringList filesUnder(const QString& tree) {
    namespace fs = std::filesystem;
    QStringList names;
    std::error_code error;
    for (fs::recursive_directory_iterator
             entry(tree.toStdString(), fs::directory_options::skip_permission_denied, error),
         end;
         entry != end; entry.increment(error)) {
        if (entry->path().filename() == ".git")
            entry.disable_recursion_pending();
        else if (entry->is_symlink(error) || !entry->is_directory(error))
            names << QString::fromStdString(entry->path()).mid(tree.size() + 1);
    }
    names.sort();
    return names;
}

Result<void> makeFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(QFile::encodeName(path).toStdString(), error);
    if (error)
        return failure(Text::tr("cannot create the folder: %1").with(systemError(error.value())), path);
    return {};
}

Result<void> syncFolder(const QString& path) {
    const Result<FileDescriptor> folder = openFile(path, O_RDONLY | O_DIRECTORY);
    PAIRBENCH_TRY(folder);
    // Some network file systems cannot sync a folder, and say so with EINVAL.
    if (::fsync(folder->get()) != 0 && errno != EINVAL)
        return cannotWrite(path, systemError(errno));
    return {};
}

std::optional<FileStamp> stampOf(const QString& path) {
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    return FileStamp{status.st_dev, status.st_ino, status.st_size, nanoseconds(status.st_ctim)};
}

std::optional<FileStamp> settledStampOf(const QString& path) {
    const std::optional<FileStamp> stamp = stampOf(path);
    // Some file systems, such as Lustre, keep whole seconds.
    const qint64 grain = stamp && stamp->changedNs % nanosecondsPerSecond == 0 ? nanosecondsPerSecond : 1;
    // Bounded, because a file server's clock may be ahead of ours.
    for (int waited = 0; stamp && waited < 12 + grain / 1'000'000; ++waited) {
        timespec tick{};
        ::clock_gettime(CLOCK_REALTIME_COARSE, &tick);
        if (nanoseconds(tick) >= stamp->changedNs + grain)
            break;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return stamp;
}

} // namespace pairbench
