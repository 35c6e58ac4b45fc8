#pragma once

#include "model/plan/plan.h"
#include "model/plan/plan_source.h"

namespace pairbench {

constexpr int planFormat = 1;
constexpr int maxFixedPairs = 1'000'000;
constexpr int maxAutoPairs = 1000;

/// What a command line may change about a plan. Stored with the campaign.
struct RunOptions {
    QString pairs{};    // a number or "auto"; empty keeps the plan's
    QStringList only{}; // ids, before or after matrix expansion
    bool sameBuild = false;
};

/// Checks and expands a plan. Touches no file, so a stored plan reads the same on any machine.
Checked<Plan> readPlan(const PlanSource& source, const RunOptions& options = {});

} // namespace pairbench
