#pragma once

#include "app/launcher/request_reader.h"

#include <spawn.h>

namespace pairbench::launcher {

/// A workload that is ready to start, so that setting it up stays outside the timed interval.
///
/// It gets its own process group, an empty standard input and default signal handling.
class Spawn {
public:
    Spawn(Request& request, int stdoutPipe, int stderrPipe);
    Spawn(const Spawn&) = delete;
    Spawn& operator=(const Spawn&) = delete;
    ~Spawn();

    /// Returns an errno value, or 0.
    int start(pid_t& child) const;

private:
    const char* m_program;
    std::vector<char*> m_arguments;
    std::vector<char*> m_environment;
    posix_spawn_file_actions_t m_actions{};
    posix_spawnattr_t m_attributes{};
};

} // namespace pairbench::launcher
