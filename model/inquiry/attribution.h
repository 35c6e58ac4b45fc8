#pragma once

#include "model/campaign/job.h"
#include "model/history/trend.h"
#include "model/report/report.h"

#include <cmath>

namespace pairbench {

/// Whether a step in a workload's history came with the build.
struct Attribution {
    enum class Cause { Build, Machine, Both, Passing, Unclear };

    Cause cause = Cause::Unclear;
    QString campaign;
    TrendStep step;
    double costRatio = 1; // today, of the new build to the old
    Interval interval;
    bool isSameBuild = false; // as far as was recorded
    ChangeWording wording{};

    /// Of the step; 1 is all of it.
    double shareOf(double ratio) const { return std::log(ratio) / std::log(step.costRatio); }
};
constexpr auto namesOf(Attribution::Cause) {
    return std::array{"build", "machine", "both", "passing", "unclear"};
}

/// Runs the build from before the step against the one after it, today. `result` stays empty when the
/// campaign gives no answer.
CampaignOutcome attribute(const Trend& trend, const TrendStep& step, const Job& job,
                          std::optional<Attribution>& result);

Report reportOf(const Attribution& attribution);
Json toJson(const Attribution& attribution);

} // namespace pairbench
