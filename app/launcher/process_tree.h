#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <cstdint>
namespace pairbench::launcher {

/// Of all the processes of a run that have been reaped, each with the children that it waited for.
struct TreeUsage {
    int64_t userUs = 0;
    int64_t systemUs = 0;
    int64_t largestRssKib = 0;
    int64_t contextSwitches = 0;

    /// As waitpid().
    pid_t reap(pid_t wanted, int options, int* status = nullptr);
};

/// As closefrom(), which glibc has only since 2.34.
void closeFrom(int lowest);

/// Leaves the parent's session, out of reach of its terminal, and becomes the parent of every orphan below.
void adoptOrphans();

/// Kills and reaps every descendant, and returns how many were still alive.
int endDescendants(TreeUsage& usage);

} // namespace pairbench::launcher
