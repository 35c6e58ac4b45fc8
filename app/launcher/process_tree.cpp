#include "app/launcher/process_tree.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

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

bool hasLivingChildren() {
    pid_t reaped = 0;
    while ((reaped = waitpid(-1, nullptr, WNOHANG)) > 0) {
    }
    return reaped == 0;
}

} // namespace

void adoptOrphans() {
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

int endDescendants() {
    int ended = 0;
    // A scan can miss a process that is forking; one that runs as another user can never be killed.
    for (int emptyScans = 0; emptyScans < 20 && hasLivingChildren();) {
        const std::vector<pid_t> killed = killChildren();
        for (const pid_t child : killed)
            waitpid(child, nullptr, 0);
        ended += static_cast<int>(killed.size());
        emptyScans = killed.empty() ? emptyScans + 1 : 0;
    }
    return ended;
}

} // namespace pairbench::launcher
