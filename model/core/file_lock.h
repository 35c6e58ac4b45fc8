#pragma once

#include "model/core/files.h"

namespace pairbench {

enum class LockKind { Shared, Exclusive };

/// Locks a file, which is made if need be, until the descriptor closes or the process dies. Empty when
/// someone else is in the way.
Result<std::optional<FileDescriptor>> tryLock(const QString& path, LockKind kind);

/// For a lock that others hold only briefly.
Result<FileDescriptor> waitForLock(const QString& path, LockKind kind = LockKind::Exclusive);

/// "another Pairbench (pid 12)", as far as the kernel tells.
Text lockHolders(const QString& path);

/// Stands for a user's file, beside which no lock belongs.
QString lockFileFor(const QString& lockFolder, const QString& file);

} // namespace pairbench
