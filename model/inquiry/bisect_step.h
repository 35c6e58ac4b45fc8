#pragma once

#include "model/campaign/open_campaign.h"
#include "model/inquiry/bisection.h"

namespace pairbench {

/// Runs the step's campaign, or goes on with it, and fills in the answer. The step stays pending when the
/// campaign was stopped, or failed for a reason that is not the commit's.
CampaignOutcome measureStep(BisectStep& step, CampaignRequest request, const Job& job);

} // namespace pairbench
