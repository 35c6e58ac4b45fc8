#pragma once

#include "app/cli/commands.h"
#include "model/campaign/campaign_session.h"

namespace pairbench {

/// Lets `begin` start a campaign, and shows its progress until it ends or Ctrl-C stops it.
CampaignOutcome driveCampaign(const Workbench& workbench, const std::function<void(CampaignSession&)>& begin);

/// Prints the result, and returns the exit code that it calls for.
int reportOutcome(const CampaignOutcome& outcome, bool json);

} // namespace pairbench
