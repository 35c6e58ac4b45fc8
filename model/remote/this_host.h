#pragma once

#include "model/campaign/extend_campaign.h"

namespace pairbench {

// Campaigns that this host is in charge of: on its own devices, or on the cluster that it submits to.

/// What a dry run has found out.
struct Readiness {
    QStringList devices; // ids; none for a cluster
    QStringList labels;
    std::vector<Text> warnings;
};

Checked<Readiness> checkOnThisHost(const CampaignRequest& request, const Workbench& workbench);
CampaignOutcome startOnThisHost(const CampaignRequest& request, const Job& job);
CampaignOutcome resumeOnThisHost(const CampaignFolder& folder, const Job& job,
                                 const std::optional<ExtendRequest>& extension);

} // namespace pairbench
