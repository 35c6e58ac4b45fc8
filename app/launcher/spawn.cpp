#include "app/launcher/spawn.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

namespace pairbench::launcher {
namespace {

std::vector<char*> pointersTo(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& text : strings)
        pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

} // namespace

Spawn::Spawn(Request& request, int stdoutPipe, int stderrPipe)
    : m_program(request.program.c_str()),
      m_arguments(pointersTo(request.arguments)),
      m_environment(pointersTo(request.environment)) {
    posix_spawn_file_actions_init(&m_actions);
    posix_spawn_file_actions_addopen(&m_actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&m_actions, stdoutPipe, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&m_actions, stderrPipe, STDERR_FILENO);
    posix_spawn_file_actions_addchdir_np(&m_actions, request.workingDirectory.c_str());

    sigset_t none;
    sigset_t all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_init(&m_attributes);
    posix_spawnattr_setsigmask(&m_attributes, &none);
    posix_spawnattr_setsigdefault(&m_attributes, &all);
    posix_spawnattr_setflags(&m_attributes,
                             POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
}

Spawn::~Spawn() {
    posix_spawnattr_destroy(&m_attributes);
    posix_spawn_file_actions_destroy(&m_actions);
}

int Spawn::start(pid_t& child) const {
    return posix_spawn(&child, m_program, &m_actions, &m_attributes, m_arguments.data(),
                       m_environment.data());
}

} // namespace pairbench::launcher
