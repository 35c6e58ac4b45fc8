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
    bool restart = false;              // else an unfinished bisection of the same plan and ends goes on
    bool seeksGain = false;            // then `bad` is the later revision, which is faster
    MetricKey focus{"*", {}};          // globs for the case and the metric to follow
    std::optional<MetricKey> metric{}; // in place of those
    RunOptions options{};              // only its limit and its bounds are used
    Arm subject{};                     // whose settings every step runs with; by default the candidate
};

/// Finds the commit that made a plan's workload slower, or faster. `publish` hears of every change, on the
/// job's thread. The outcome is that of the last campaign, with whatever kept the bisection from ending.
CampaignOutcome bisect(const BisectRequest& request, const Job& job,
                       const std::function<void(const Bisection&)>& publish);

} // namespace pairbench
