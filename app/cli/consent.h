#pragma once

#include "model/store/store.h"

namespace pairbench {

/// Asks on standard error, and reads a line.
bool isAnsweredYes(const Text& question);

/// Prints the commands of a campaign that was not started here, and unless `isGiven`, waits for a yes.
Checked<void> askToRunCommandsOf(const CampaignFolder& folder, const QString& planFolder, bool isGiven);

} // namespace pairbench
