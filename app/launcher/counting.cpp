#include "app/launcher/counting.h"

namespace pairbench::launcher {

Counting::Counting(int64_t wanted) {
    for (int counter = 0; counter < PerfCounterCount; ++counter)
        m_files[counter] =
            counter != ContextSwitches && (wanted >> counter & 1) != 0 ? openPerfCounter(counter) : -1;
}

Counting::~Counting() {
    for (const int file : m_files) {
        if (file >= 0)
            close(file);
    }
}

// A counter that had to take turns, or that some of the cores lack, could only be estimated.
int64_t Counting::countOf(int counter) const {
    struct {
        int64_t count, enabledNs, runningNs;
    } reading{};
    const bool isRead =
        m_files[counter] >= 0 && read(m_files[counter], &reading, sizeof reading) == sizeof reading;
    return isRead && reading.enabledNs > 0 &&
                   reading.runningNs >= reading.enabledNs - reading.enabledNs / 1000
               ? reading.count
               : -1;
}

} // namespace pairbench::launcher
