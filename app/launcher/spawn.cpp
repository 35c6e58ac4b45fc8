#include "app/launcher/spawn.h"

#include "model/process/launch_protocol.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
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

// Ours, and those of whoever started us: a program inherits them.
const std::vector<int>& ignoredSignals() {
    static const std::vector<int> ignored = [] {
        std::vector<int> signals;
        for (int signal = 1; signal < NSIG; ++signal) {
            if (struct sigaction action{};
                sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN)
                signals.push_back(signal);
        }
        return signals;
    }();
    return ignored;
}

// Not blocking while it opens, since a named pipe without its other end would hang the launcher.
int openStream(const char* path, int flags) {
    const int file = open(path, flags | O_CLOEXEC | O_NONBLOCK, 0666);
    return file >= 0 && fcntl(file, F_SETFL, 0) == 0 ? file : -1;
}

bool connectTo(int stream, int file) {
    return file >= 0 && dup2(file, stream) >= 0;
}

int outputOf(const Request& request, int pipe) {
    return request.output.empty() ? pipe
           : request.output == launchProtocol::inheritedOutput
               ? STDERR_FILENO
               : openStream(request.output.c_str(), O_WRONLY | O_CREAT | O_TRUNC);
}

} // namespace

int64_t nowNs() {
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Spawn::Spawn(Request& request, int stdoutPipe, int stderrPipe, const Lifeline& lifeline)
    : m_request(request),
      m_arguments(pointersTo(request.arguments)),
      m_environment(pointersTo(request.environment)),
      m_stdoutPipe(stdoutPipe),
      m_stderrPipe(stderrPipe),
      m_lifeline(lifeline) {
    ignoredSignals(); // so that the child need not allocate
}

int Spawn::becomeWorkload(void* self) {
    Spawn& spawn = *static_cast<Spawn*>(self);
    for (const int signal : ignoredSignals())
        std::signal(signal, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    const Request& request = spawn.m_request;
    if (setpgid(0, 0) == 0 && spawn.m_lifeline.attach() &&
        connectTo(STDIN_FILENO,
                  openStream(request.input.empty() ? "/dev/null" : request.input.c_str(), O_RDONLY)) &&
        connectTo(STDOUT_FILENO, outputOf(request, spawn.m_stdoutPipe)) &&
        connectTo(STDERR_FILENO, spawn.m_stderrPipe) && chdir(request.workingDirectory.c_str()) == 0 &&
        sigprocmask(SIG_SETMASK, &none, nullptr) == 0) {
        spawn.m_startNs = nowNs();
        execve(request.program.c_str(), spawn.m_arguments.data(), spawn.m_environment.data());
    }
    spawn.m_error = errno;
    _exit(127);
}

int Spawn::start(pid_t& child) {
    alignas(64) static std::array<char, 65536> stack;
    m_startNs = nowNs();
    child = clone(becomeWorkload, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, this);
    if (child < 0)
        return errno;
    if (m_error != 0)
        waitpid(child, nullptr, 0);
    return m_error;
}

} // namespace pairbench::launcher
