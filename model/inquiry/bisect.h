#pragma once

#include "model/campaign/job.h"
#include "model/inquiry/bisection.h"
#include "model/plan/plan_source.h"

namespace pairbench {

struct BisectRequest {
    PlanSource source;
    QString good;
    QString bad;
    QStringList only{};
    bool restart = false; // else an unfinished bisection of the same plan and ends goes on
};

/// Finds the commit that made a plan's workload slower. `publish` hears of every change, on the job's thread.
/// The outcome is that of the last campaign, with whatever kept the bisection from ending.
CampaignOutcome bisect(const BisectRequest& request, const Job& job,
                       const std::function<void(const Bisection&)>& publish);

} // namespace pairbench
