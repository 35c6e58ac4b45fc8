#include "model/builds/build_exclusion.h"

#include "model/core/file_lock.h"

namespace pairbench {

namespace {

QString exclusionFile(const QString& lockFolder, const char* name) {
    return lockFolder + "/pairbench-" + name + ".lock";
}

std::optional<FileDescriptor> take(const QString& lockFolder, const char* name, LockKind kind) {
    Result<std::optional<FileDescriptor>> lock = tryLock(exclusionFile(lockFolder, name), kind);
    return lock ? std::move(*lock) : std::optional(FileDescriptor());
}

} // namespace

std::optional<FileDescriptor> tryHoldOffBuilds(const QString& lockFolder) {
    return take(lockFolder, "build", LockKind::Shared) ? take(lockFolder, "timing", LockKind::Shared)
                                                       : std::nullopt;
}

bool BuildTurn::tryTake() {
    if (!m_gate)
        m_gate = take(m_lockFolder, "build", LockKind::Exclusive);
    if (m_gate && !m_timing)
        m_timing = take(m_lockFolder, "timing", LockKind::Exclusive);
    return m_timing.has_value();
}

std::vector<int> BuildTurn::whoIsInTheWay() const {
    return lockHolders(exclusionFile(m_lockFolder, m_gate ? "timing" : "build"));
}

std::vector<int> whoBuilds(const QString& lockFolder) {
    return lockHolders(exclusionFile(lockFolder, "build"));
}

} // namespace pairbench
