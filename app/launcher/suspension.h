#pragma once

#include <cstdint>

namespace pairbench::launcher {

/// Notices that this process has stood still, as when Slurm suspends a job, a container is paused or the
/// machine sleeps. A frozen process hears nothing of it, so it must look at least every `periodNs`.
class SuspensionWatch {
public:
    static constexpr int64_t periodNs = 250'000'000;

    /// SIGCONT must be blocked. One that came between two runs counts against the later.
    SuspensionWatch();

    /// How much of the monotonic clock has been lost since the last look.
    int64_t look();
    bool hasHappened() const { return m_hasHappened; }

private:
    int64_t m_lookedNs;
    int64_t m_lookedSinceBootNs;
    bool m_hasHappened = false;
};

} // namespace pairbench::launcher
