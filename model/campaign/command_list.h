#pragma once

#include "model/store/store.h"

namespace pairbench {

/// Everything that running a stored campaign would execute or generate, a line for each, as one could type
/// it.
Checked<QStringList> listCommands(const CampaignFolder& folder, const QString& planFolder = {});

/// Whether it holds commands that somebody else may have written.
bool hasForeignCommands(const CampaignFolder& folder);
Text foreignCommandsWarning();
/// Whether its runs were made in this very folder, as after a store came back from a cache.
bool liesWhereItRan(const CampaignFolder& folder);

} // namespace pairbench
