#pragma once

#include "model/verdict/summary.h"
#include "model/verdict/tally.h"

namespace pairbench {

// What the runs say about a workload apart from their timings: failures, outputs and identity.

Findings findRunReasons(const Plan& plan, const Workload& workload, const Tally& tally);
Findings findRunCaveats(const Plan& plan, const Workload& workload, const Tally& tally);
/// Why the workload has not gone on. It says nothing against the pairs that it has.
Finding describePostponed(const Plan& plan, const Workload& workload, const Tally& tally);

/// What an extension costs a campaign that has held no risk back.
std::optional<Finding> findRaisedRisk(bool hasFixedPairs, Method method);

/// What findRunReasons() leads to; `Measured` for none.
Verdict verdictOf(const Findings& runReasons);
/// The same for one arm of many.
Verdict verdictOf(Findings runReasons, const Arm& subject);

} // namespace pairbench
