#pragma once

#include "model/process/perf_counters.h"

#include <cstdint>

namespace pairbench::launcher {

/// The events of every process that is started while it lives.
class Counting {
public:
    /// With a bit for each PerfCounter.
    explicit Counting(int64_t wanted);
    Counting(const Counting&) = delete;
    Counting& operator=(const Counting&) = delete;
    ~Counting();

    /// -1 when it was not counted throughout.
    int64_t countOf(int counter) const;

private:
    std::array<int, PerfCounterCount> m_files{};
};

} // namespace pairbench::launcher
