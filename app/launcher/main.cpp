// pairbench-launch starts, times and ends workloads for the workbench.
//
// It is two processes, and each ends the workload's whole tree when the other dies: a guard, which the
// workbench starts and may kill, and a worker, which serves requests until its input closes.

#include "app/launcher/last_resort.h"
#include "app/launcher/process_tree.h"
#include "app/launcher/trace.h"
#include "app/launcher/worker.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <string_view>

using namespace pairbench::launcher;

int main(int argc, char** argv) {
    if (argc > 3 && std::string_view(argv[1]) == pairbench::launchProtocol::traceFlag)
        return runTraced(argv[2], argv + 3);
    if (argc > 1 || isatty(STDIN_FILENO)) {
        std::fputs("pairbench-launch is started by Pairbench itself; see pairbench --help.\n", stderr);
        return 2;
    }
    closeFrom(STDERR_FILENO + 1);
    std::signal(SIGCHLD, SIG_DFL); // an inherited "ignore" would throw exit codes away
    adoptOrphans();

    const std::string mark = postSentinel();
    const pid_t guard = getpid();
    const pid_t worker = fork();
    if (worker < 0) {
        std::perror("pairbench-launch: fork");
        return 1;
    }
    if (worker == 0) {
        adoptOrphans();
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        return getppid() == guard ? Worker(mark).serve() : 1;
    }

    int status = 0;
    while (waitpid(worker, &status, 0) < 0 && errno == EINTR) {
    }
    TreeUsage ignored;
    endDescendants(ignored);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}
