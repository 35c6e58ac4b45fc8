#pragma once

#include "model/verdict/summary.h"

namespace pairbench {

/// Holds a sweep's finished workload against the baseline. A regression fails it where the plan states a
/// limit or a threshold, and is a caveat elsewhere.
void applyBaseline(const Plan& plan, const Workload& workload, WorkloadResult& result);

/// A metric's value and samples, as a baseline holds them.
Measurement measurementOf(const WorkloadResult& workload, const MetricResult& metric, const Arm& arm);

} // namespace pairbench
