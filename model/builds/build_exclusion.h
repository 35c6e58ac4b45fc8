#pragma once

#include "model/core/files.h"

namespace pairbench {

// Keeps builds and timed runs apart, among all Pairbench processes of a machine. Where the lock files cannot
// be opened, nobody waits.

/// Held during a pair. Empty while a build is under way or waiting.
std::optional<FileDescriptor> tryHoldOffBuilds(const QString& lockFolder);

/// Who keeps a pair from starting.
std::vector<int> whoBuilds(const QString& lockFolder);

/// Held during a build.
class BuildTurn {
public:
    explicit BuildTurn(QString lockFolder) : m_lockFolder(std::move(lockFolder)) {}

    /// From the first call on, no pair starts. True once those under way have ended.
    bool tryTake();
    std::vector<int> whoIsInTheWay() const;

private:
    QString m_lockFolder;
    std::optional<FileDescriptor> m_gate;
    std::optional<FileDescriptor> m_timing;
};

} // namespace pairbench
