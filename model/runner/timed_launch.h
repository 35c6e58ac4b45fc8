#pragma once

#include "model/runner/run_execution.h"

namespace pairbench {

/// Waits for the device, runs the workload, and has its results harvested.
QCoro::Task<Result<void>> runTimed(RunExecution* run);

} // namespace pairbench
