#pragma once

#include "model/plan/matrix.h"
#include "model/plan/plan.h"
#include "model/plan/workload_fields.h"

namespace pairbench {

/// What one arm does for one cell of a workload. Later layers win: plan, defaults, workload, matrix, arm.
Invocation readInvocation(const Field& plan, const QString& planFolder, const WorkloadFields& workload,
                          const MatrixCell& cell, Arm arm);

} // namespace pairbench
