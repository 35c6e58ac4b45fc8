#pragma once

#include "model/verdict/summary.h"
#include "model/verdict/tally.h"

namespace pairbench {

// A sweep measures a workload again when reference ÷ ours has drifted from the baseline.

bool owesRepeats(const Plan& plan, const Workload& workload, const Tally& tally);

/// Puts the median of the repeats in place of the first value. That one was picked for being far out, so it
/// would pull a median of all runs its way.
void applyRepeats(const Plan& plan, const Tally& tally, WorkloadResult& result);

} // namespace pairbench
