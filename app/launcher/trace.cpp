#include "app/launcher/trace.h"

#include "app/launcher/file_calls.h"

#include <fcntl.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>

namespace pairbench::launcher {

namespace {

constexpr long options = PTRACE_O_TRACESECCOMP | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK |
                         PTRACE_O_TRACECLONE | PTRACE_O_TRACEEXEC | PTRACE_O_EXITKILL;

pid_t startSeized(char** words) {
    std::array<int, 2> gate{};
    const pid_t child = pipe2(gate.data(), O_CLOEXEC) == 0 ? fork() : -1;
    char isSeized = 0;
    if (child == 0) {
        if (read(gate[0], &isSeized, 1) == 1 && isSeized)
            stopAtFileCalls();
        execv(words[0], words);
        std::perror(words[0]);
        _exit(127);
    }
    isSeized = static_cast<char>(child > 0 && ptrace(PTRACE_SEIZE, child, nullptr, options) == 0);
    return child > 0 && write(gate[1], &isSeized, 1) == 1 ? child : -1;
}

void letGoOn(pid_t process, int status, FileUses& uses) {
    const int event = status >> 16;
    const long signal = WSTOPSIG(status);
    if (event == PTRACE_EVENT_SECCOMP)
        uses.noteCall(process);
    if (event == PTRACE_EVENT_EXEC)
        uses.noteProgram(process);
    if (event == PTRACE_EVENT_STOP && signal != SIGTRAP)
        ptrace(PTRACE_LISTEN, process, nullptr, nullptr); // job control has stopped it
    else
        ptrace(PTRACE_CONT, process, nullptr, event == 0 ? signal : 0);
}

} // namespace

int runTraced(const char* traceFile, char** words) {
    const pid_t child = startSeized(words);
    if (child < 0) {
        std::perror("pairbench-launch");
        return 127;
    }
    std::signal(SIGTERM, SIG_IGN); // the program gets it too, and must be able to act on it
    FileUses uses;
    int status = 0;
    for (pid_t process = 0; (process = waitpid(-1, &status, __WALL)) > 0;) {
        if (WIFSTOPPED(status))
            letGoOn(process, status, uses);
        else if (process == child)
            break;
    }
    uses.save(traceFile);
    if (WIFSIGNALED(status)) {
        std::signal(WTERMSIG(status), SIG_DFL);
        std::raise(WTERMSIG(status));
    }
    return WEXITSTATUS(status);
}

} // namespace pairbench::launcher
