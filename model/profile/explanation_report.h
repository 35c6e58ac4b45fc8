#pragma once

#include "model/profile/explanation.h"
#include "model/report/report.h"

namespace pairbench {

/// Its one table has at most `mostRows`.
Report reportOf(const Explanation& explanation, size_t mostRows = SIZE_MAX);

/// "load: 1.2 ms → 1.5 ms, +0.3 ms (+0.2 ms to +0.4 ms)"
Text describeChange(const CostChange& change, const Explanation& explanation);
/// Whose colour it takes: neutral where the change is noise.
Verdict toneOf(const CostChange& change);

} // namespace pairbench
