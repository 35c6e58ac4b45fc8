#pragma once

#include "model/verdict/summary.h"
#include "model/verdict/tally.h"

namespace pairbench {

/// Outputs that differ, unless a check or a manifest decides instead.
Findings findOutputReasons(const Plan& plan, const Workload& workload, const Tally& tally);

Correctness correctnessOf(const Plan& plan, const Workload& workload, const Tally& tally);

/// Byte for byte. Empty when some run wrote no output.
std::optional<bool> outputsIdentical(const Plan& plan, const Tally& tally);

} // namespace pairbench
