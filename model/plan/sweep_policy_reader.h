#pragma once

#include "model/plan/field.h"
#include "model/plan/plan.h"
#include "model/plan/plan_values.h"

namespace pairbench {

/// `plan` needs its arms and its workloads.
SweepPolicy readSweepPolicy(const Field& document, const PlanValues& values, const Plan& plan);

} // namespace pairbench
