#pragma once

#include "model/campaign/job.h"
#include "model/profile/explanation.h"

namespace pairbench {

/// What is not given is chosen: the row that changed most, and a tool that suits it.
struct ExplainRequest {
    CampaignFolder folder;
    QStringList only{};
    QString caseGlob = "*";
    QString arm{};
    QString tool{};
    std::optional<int> pairs{};
    std::optional<MetricKey> metric{};
};

/// Profiles both arms of a stored campaign, and stores the answer with it. Without problems, it was stopped.
Checked<Explanation> explain(const ExplainRequest& request, const Job& job);

} // namespace pairbench
