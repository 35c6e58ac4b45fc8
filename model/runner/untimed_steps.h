#pragma once

#include "model/runner/run_execution.h"

namespace pairbench {

// What runs before and after the workload itself.

QCoro::Task<Result<void>> runSetup(RunExecution* run);
QCoro::Task<Result<void>> runPrepare(RunExecution* run);
QCoro::Task<Result<void>> runCheck(RunExecution* run);
/// Runs a suspect again, traced, to see whether it was this arm that opened another's files.
QCoro::Task<Result<void>> settleSuspicion(RunExecution* run);

} // namespace pairbench
