#pragma once

#include "model/plan/arms_reader.h"
#include "model/plan/plan.h"
#include "model/plan/workload_fields.h"

namespace pairbench {

/// What a word counts for beside its characters, in the limit on a plan's text.
constexpr qint64 costOfWord = 20;

/// Read once, and shared by all the workloads that they hold for.
struct VariableLayers {
    Variables plan;
    Variables defaults;
    PerArm<Variables> arms{};
    Variables workload{};
};

/// What one arm does for one cell of a workload. Later layers win: plan, defaults, workload, matrix, arm.
/// Its text is taken from `room`, and nothing is expanded once that is below zero.
Invocation readInvocation(const VariableLayers& variables, const Plan& plan, const WorkloadFields& workload,
                          const MatrixCell& cell, const ArmFields& arm, qint64& room);

} // namespace pairbench
