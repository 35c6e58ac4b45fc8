#include "app/launcher/process_tree.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

namespace pairbench::launcher {
namespace {

pid_t parentOf(const char* process) {
    const int file = open((std::string("/proc/") + process + "/stat").c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return 0;
    std::array<char, 512> text{};
    const ssize_t size = read(file, text.data(), text.size() - 1);
    close(file);
    // "pid (name) S parent ...", where the name may hold brackets and spaces.
    const char* nameEnd = size > 0 ? std::strrchr(text.data(), ')') : nullptr;
    return nameEnd && std::strlen(nameEnd) > 4 ? std::atoi(nameEnd + 4) : 0;
}

// Only unreaped children are signalled, so a reused process id can never be hit.
std::vector<pid_t> killChildren() {
    std::vector<pid_t> killed;
    DIR* processes = opendir("/proc");
    if (!processes)
        return killed;
    const pid_t self = getpid();
    while (const dirent* entry = readdir(processes)) {
        const pid_t process = std::atoi(entry->d_name);
        if (process > 0 && parentOf(entry->d_name) == self && kill(process, SIGKILL) == 0)
            killed.push_back(process);
    }
    closedir(processes);
    return killed;
}

int64_t microseconds(const timeval& time) {
    return time.tv_sec * 1'000'000 + time.tv_usec;
}

bool hasLivingChildren(TreeUsage& usage) {
    pid_t reaped = 0;
    while ((reaped = usage.reap(-1, WNOHANG)) > 0) {
    }
    return reaped == 0;
}

} // namespace

pid_t TreeUsage::reap(pid_t wanted, int options, int* status) {
    rusage usage{};
    const pid_t ended = wait4(wanted, status, options, &usage);
    userUs += microseconds(usage.ru_utime);
    systemUs += microseconds(usage.ru_stime);
    largestRssKib = std::max<int64_t>(largestRssKib, usage.ru_maxrss);
    contextSwitches += usage.ru_nvcsw + usage.ru_nivcsw;
    return ended;
}

void closeFrom(int lowest) {
    DIR* descriptors = opendir("/proc/self/fd");
    if (!descriptors)
        return;
    while (const dirent* entry = readdir(descriptors)) {
        if (const int descriptor = std::atoi(entry->d_name);
            descriptor >= lowest && descriptor != dirfd(descriptors))
            close(descriptor);
    }
    closedir(descriptors);
}

void adoptOrphans() {
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

int endDescendants(TreeUsage& usage) {
    int ended = 0;
    // A scan can miss a process that is forking; one that runs as another user can never be killed.
    for (int emptyScans = 0; emptyScans < 20 && hasLivingChildren(usage);) {
        const std::vector<pid_t> killed = killChildren();
        for (const pid_t child : killed)
            usage.reap(child, 0);
        ended += static_cast<int>(killed.size());
        emptyScans = killed.empty() ? emptyScans + 1 : 0;
    }
    return ended;
}

} // namespace pairbench::launcher
