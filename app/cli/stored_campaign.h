#pragma once

#include "app/cli/commands.h"

namespace pairbench {

/// Loads the campaign that the arguments name and hands it to `use`, or says why it cannot.
int withStoredCampaign(const Arguments& arguments, const Workbench& workbench,
                       const std::function<int(const Summary&, const CampaignFolder&)>& use);

} // namespace pairbench
