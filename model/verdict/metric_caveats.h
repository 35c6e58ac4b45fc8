#pragma once

#include "model/verdict/summary.h"

namespace pairbench {

/// The patterns in a metric's values that weaken its number.
Findings findCaveats(const MetricResult& metric, const ContrastResult& contrast);
/// The same for a sweep.
Findings findCaveats(const MetricResult& metric, const Arm& only);

/// The caveat for a gain so large that the work may not have been done.
std::optional<Finding> doubtGain(std::optional<double> costRatio, Correctness correctness,
                                 const MetricResult& metric);

} // namespace pairbench
