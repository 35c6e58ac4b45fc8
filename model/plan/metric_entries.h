#pragma once

#include "model/plan/plan.h"
#include "model/plan/workload_fields.h"

namespace pairbench {

/// Fills the workload's reader, gate and metric entries.
void readMetricEntries(const WorkloadFields& fields, Method method, Workload& workload);

} // namespace pairbench
