#pragma once

#include "model/core/files.h"

namespace pairbench {

enum class LockKind { Shared, Exclusive };

/// Locks a file, which is made if need be, until the descriptor closes or the process dies. Empty when
/// someone else is in the way.
Result<std::optional<FileDescriptor>> tryLock(const QString& path, LockKind kind);

/// For a lock that others hold only briefly.
Result<FileDescriptor> waitForLock(const QString& path, LockKind kind = LockKind::Exclusive);

/// Their pids, as far as the kernel tells.
std::vector<int> lockHolders(const QString& path);

/// A lock of the open file, not of the process: it also keeps apart two campaigns in one window, and
/// isClaimed() can test it without taking it. On failure, errno says why.
bool claim(const FileDescriptor& file, LockKind kind);
bool isClaimed(const QString& path);

/// Stands for a user's file, beside which no lock belongs.
QString lockFileFor(const QString& lockFolder, const QString& file);

} // namespace pairbench
