#pragma once

#include "model/verdict/summary.h"

namespace pairbench {

/// One arm's counted runs of a whole command.
struct CommandTimes {
    std::vector<double> seconds;
    std::vector<double> peakBytes;
    double userSeconds = 0; // both are means
    double systemSeconds = 0;

    // These need a run.
    double mean() const;
    double median() const;
    /// The standard deviation; empty for a single run.
    std::optional<double> spread() const;
    Text describe() const;
};

CommandTimes commandTimes(const WorkloadResult& workload, const Arm& arm);

} // namespace pairbench
