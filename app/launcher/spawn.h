#pragma once

#include "app/launcher/last_resort.h"
#include "app/launcher/request_reader.h"

#include <sys/types.h>

#include <cstdint>

namespace pairbench::launcher {

int64_t nowNs();

/// A workload that is ready to start, so that setting it up stays outside the timed interval.
///
/// It gets its own process group, a standard input that is not ours, and default signal handling. posix_spawn
/// would do the same, but only the child itself can read the clock after all that, just before it becomes the
/// workload.
class Spawn {
public:
    Spawn(Request& request, int stdoutPipe, int stderrPipe, const Lifeline& lifeline);

    /// Returns an errno value, or 0.
    int start(pid_t& child);
    int64_t startNs() const { return m_startNs; }

private:
    static int becomeWorkload(void* self);

    const Request& m_request;
    std::vector<char*> m_arguments;
    std::vector<char*> m_environment;
    int m_stdoutPipe;
    int m_stderrPipe;
    const Lifeline& m_lifeline;
    // The child writes these: it shares our memory, and we wait until it has started or failed.
    int64_t m_startNs = 0;
    int m_error = 0;
};

} // namespace pairbench::launcher
