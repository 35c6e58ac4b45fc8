#pragma once

#include "app/cli/commands.h"
#include "model/session/campaign_session.h"

namespace pairbench {

enum class ShowProgress { Yes, No };

inline ShowProgress progressFor(const Arguments& arguments) {
    return arguments.quiet ? ShowProgress::No : ShowProgress::Yes;
}

/// Lets `begin` start a campaign, and waits until it ends or Ctrl-C stops it.
CampaignOutcome driveCampaign(const Workbench& workbench, const std::function<void(CampaignSession&)>& begin,
                              ShowProgress show = ShowProgress::Yes);

/// Says how to go on, if the campaign is not finished.
void printResumeHint(const CampaignOutcome& outcome);

/// Prints the result, writes its reports, and returns the exit code that it calls for.
int reportOutcome(const CampaignOutcome& outcome, const Arguments& arguments, const Workbench& workbench);
/// Drives a campaign, and then does that.
int runAndReport(const Arguments& arguments, const Workbench& workbench,
                 const std::function<void(CampaignSession&)>& begin);

} // namespace pairbench
