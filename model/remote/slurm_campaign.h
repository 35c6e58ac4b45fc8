#pragma once

#include "model/campaign/open_campaign.h"

namespace pairbench {

/// Sends a campaign's unfinished workloads to Slurm, and merges the tasks' journals into its own until all
/// have ended.
CampaignOutcome runOnCluster(Checked<OpenCampaign> campaign, const Job& job);

} // namespace pairbench
