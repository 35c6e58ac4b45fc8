#pragma once

#include <linux/perf_event.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>

// Free of Qt: the launcher includes it.
namespace pairbench {

enum PerfCounter {
    Instructions,
    Cycles,
    CacheMisses,
    BranchMisses,
    PageFaults,
    ContextSwitches,
    PerfCounterCount
};

/// Counts in every process that the caller starts from now on, from its exec. -1 with errno when it cannot.
///
/// Only user code is counted, so that root and others measure the same. Switches happen in the kernel, where
/// few may count, so those are taken from its accounts instead.
inline int openPerfCounter(int counter) {
    constexpr std::array<unsigned, ContextSwitches> events{
        PERF_COUNT_HW_INSTRUCTIONS, PERF_COUNT_HW_CPU_CYCLES, PERF_COUNT_HW_CACHE_MISSES,
        PERF_COUNT_HW_BRANCH_MISSES, PERF_COUNT_SW_PAGE_FAULTS};
    perf_event_attr event{};
    event.size = sizeof event;
    event.type = counter == PageFaults ? PERF_TYPE_SOFTWARE : PERF_TYPE_HARDWARE;
    event.config = events.at(counter);
    event.read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
    event.disabled = event.inherit = event.enable_on_exec = event.exclude_kernel = event.exclude_hv = 1;
    return static_cast<int>(syscall(SYS_perf_event_open, &event, 0, -1, -1, PERF_FLAG_FD_CLOEXEC));
}

} // namespace pairbench
