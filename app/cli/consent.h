#pragma once

#include "model/store/store.h"

namespace pairbench {

/// Prints the commands of a campaign that was not started here, and unless `isGiven`, waits for a yes.
Checked<void> askToRunCommandsOf(const CampaignFolder& folder, const QString& planFolder, bool isGiven);

} // namespace pairbench
