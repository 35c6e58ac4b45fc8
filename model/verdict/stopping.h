#pragma once

#include "model/verdict/judging_terms.h"

namespace pairbench {

/// Adds a record to its tally, and after a whole round drops the arms and cases that need no further run.
/// Fails on a record that cannot follow the ones before it.
Result<void> enterRun(const Plan& plan, const Workload& workload, Tally& tally, const RunRecord& record);

/// Opens the workload again, for what is undecided.
void enterExtension(const Plan& plan, const Workload& workload, Tally& tally, const Extension& extension);

/// Empty while the workload needs another round.
std::optional<StopReason> stopReasonOf(const Evidence& evidence);

} // namespace pairbench
