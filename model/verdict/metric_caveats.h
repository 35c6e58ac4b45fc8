#pragma once

#include "model/verdict/summary.h"

namespace pairbench {

/// The patterns in a metric's values that weaken its number.
Findings findCaveats(const MetricResult& metric, const std::vector<Arm>& arms);

} // namespace pairbench
