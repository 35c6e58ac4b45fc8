#pragma once

#include "model/runner/run_execution.h"

namespace pairbench {

/// Valgrind's words, where it counts the workload's instructions; else none.
QStringList simulatorFor(const RunExecution& run);

/// Adds a measurement for each of the workload's counters.
Result<void> addCounts(const RunExecution& run, const LaunchResult& launch,
                       std::vector<Measurement>& measurements);

/// Whether it would be Valgrind's figure, and not the program's.
bool isSpoiltBySimulation(const Measurement& measurement);

} // namespace pairbench
