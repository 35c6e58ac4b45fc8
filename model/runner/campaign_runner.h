#pragma once

#include "model/campaign/job.h"
#include "model/campaign/open_campaign.h"

namespace pairbench {

/// Runs an open campaign's workloads in order, each on one lane. Blocks until it has ended.
CampaignOutcome runOnThisMachine(Checked<OpenCampaign> campaign, const Job& job);

} // namespace pairbench
