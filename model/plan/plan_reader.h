#pragma once

#include "model/plan/plan.h"
#include "model/plan/plan_source.h"
#include "model/plan/run_options.h"
#include "model/statistics/spending.h"

namespace pairbench {

constexpr int planFormat = 1;
constexpr int maxFixedPairs = 1'000'000;
constexpr int maxAutoPairs = mostLooks;

/// Checks and expands a plan. Touches no file, so a stored plan reads the same on any machine.
Checked<Plan> readPlan(const PlanSource& source, const RunOptions& options = {});

} // namespace pairbench
