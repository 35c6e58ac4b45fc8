#pragma once

#include "model/verdict/summary.h"

namespace pairbench {

/// The patterns in a metric's values that weaken its number.
Findings findCaveats(const MetricResult& metric, const std::vector<Arm>& arms);

/// Adds a caveat to a gain so large that the work may not have been done.
void doubtGain(std::optional<double> costRatio, Correctness correctness, MetricResult& metric);

} // namespace pairbench
