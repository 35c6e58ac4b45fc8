#pragma once

#include "model/plan/arms_reader.h"
#include "model/plan/plan.h"
#include "model/plan/workload_fields.h"

namespace pairbench {

/// What one arm does for one cell of a workload. Later layers win: plan, defaults, workload, matrix, arm.
/// Its text is taken from `room`, and nothing is expanded once that is below zero.
Invocation readInvocation(const Field& document, const Plan& plan, const WorkloadFields& workload,
                          const MatrixCell& cell, const ArmFields& arm, qint64& room);

} // namespace pairbench
