#pragma once

#include "model/core/problem.h"

#include <QByteArray>
#include <QStringList>

#include <optional>
#include <utility>

namespace pairbench {

constexpr qint64 mebibyte = qint64{1024} * 1024;

class FileDescriptor {
public:
    explicit FileDescriptor(int descriptor = -1) : m_descriptor(descriptor) {}
    FileDescriptor(FileDescriptor&& other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    FileDescriptor& operator=(FileDescriptor&& other) noexcept {
        std::swap(m_descriptor, other.m_descriptor);
        return *this;
    }
    ~FileDescriptor();

    int get() const { return m_descriptor; }

private:
    int m_descriptor;
};

/// `flags` as for open(2). The descriptor is never inherited by a child.
Result<FileDescriptor> openFile(const QString& path, int flags);
Result<void> writeAll(const FileDescriptor& file, QByteArrayView bytes, const QString& path);

/// Refuses a file of more than `maxBytes`. Works on /proc and /sys, whose files state no size.
Result<QByteArray> readFile(const QString& path, qint64 maxBytes = 1024 * mebibyte);

/// The end of a file; empty when it cannot be read.
QByteArray readFileTail(const QString& path, qint64 bytes);

/// What a growing file holds from that byte on, up to its last newline: about a mebibyte, or one longer line.
QByteArray readWholeLines(const QString& path, qint64 fromByte);

enum class Durability { Cached, Synced };

/// Readers see the old content or the new, never a part.
Result<void> replaceFile(const QString& path, QByteArrayView bytes,
                         Durability durability = Durability::Cached);

/// For a path that a user chose: follows a link, keeps permissions, and writes into a device or pipe.
Result<void> saveUserFile(const QString& path, QByteArrayView bytes);

/// Fails when something of that name exists, and leaves it as it is.
Result<void> createFile(const QString& path, QByteArrayView bytes);

/// Appends whole lines in one write, on a fresh line even after another writer was cut short.
Result<void> appendLines(const QString& path, const QByteArray& lines);

/// With links followed, as far as the path exists.
QString realPathOf(const QString& path);
/// Of two such paths. A folder lies inside itself.
bool liesInside(const QString& path, const QString& folder);
/// Files and links, by their paths from `tree`, sorted, and without git's own.
QStringList filesUnder(const QString& tree);

Result<void> makeFolder(const QString& path);
Result<void> syncFolder(const QString& path);

/// Changes whenever a file is written or replaced.
struct FileStamp {
    quint64 device = 0;
    quint64 inode = 0;
    qint64 size = 0;
    qint64 changedNs = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Empty unless `path` is a regular file.
std::optional<FileStamp> stampOf(const QString& path);

/// Like stampOf(), but first waits out the clock tick in which a second write would get the same stamp.
std::optional<FileStamp> settledStampOf(const QString& path);

} // namespace pairbench
