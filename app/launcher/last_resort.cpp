#include "app/launcher/last_resort.h"

#include "app/launcher/process_tree.h"
#include "app/launcher/spawn.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace pairbench::launcher {

namespace {

bool hasVariable(const char* process, const std::string& variable) {
    const int file = open((std::string("/proc/") + process + "/environ").c_str(), O_RDONLY | O_CLOEXEC);
    std::string text(1, '\0');
    std::array<char, 16384> block;
    for (ssize_t size = 0; (size = read(file, block.data(), block.size())) > 0;)
        text.append(block.data(), size);
    close(file);
    return text.contains('\0' + variable + '\0');
}

bool killMarked(const std::string& variable) {
    DIR* processes = opendir("/proc");
    if (!processes)
        return false;
    bool killed = false;
    while (const dirent* entry = readdir(processes)) {
        if (const pid_t process = std::atoi(entry->d_name);
            process > 0 && hasVariable(entry->d_name, variable))
            killed = kill(process, SIGKILL) == 0 || killed;
    }
    closedir(processes);
    return killed;
}

} // namespace

// When one end of a pipe closes, the owner of the other gets a signal of its choice. Either may close first.
Lifeline::Lifeline() {
    if (pipe2(m_ends.data(), O_CLOEXEC) != 0)
        return;
    for (const int end : m_ends) {
        fcntl(end, F_SETSIG, SIGKILL);
        fcntl(end, F_SETFL, O_ASYNC);
    }
}

bool Lifeline::attach() const {
    return fcntl(m_ends[0], F_SETOWN, -getpgrp()) == 0 && fcntl(m_ends[1], F_SETOWN, -getpgrp()) == 0;
}

void Lifeline::detach() const {
    for (const int end : m_ends)
        fcntl(end, F_SETOWN, 0);
}

std::string postSentinel() {
    const pid_t guard = getpid();
    std::string mark = "PAIRBENCH_LAUNCHER=" + std::to_string(guard) + '-' + std::to_string(nowNs());
    if (fork() != 0)
        return mark;
    closeFrom(0); // the workbench notices the launcher's end by its pipes
    setsid();
    prctl(PR_SET_NAME, "run-sentinel");
    sigset_t wake;
    sigemptyset(&wake);
    sigaddset(&wake, SIGTERM);
    sigprocmask(SIG_BLOCK, &wake, nullptr);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    while (getppid() == guard)
        sigwaitinfo(&wake, nullptr);
    // One that was forking may have been missed.
    for (int scans = 0; scans < 100 && killMarked(mark); ++scans)
        usleep(10'000);
    _exit(0);
}

} // namespace pairbench::launcher
