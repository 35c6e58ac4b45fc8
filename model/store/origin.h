#pragma once

#include "model/store/store.h"

namespace pairbench {

// A campaign holds commands, and one that was imported or copied holds somebody else's.

Result<void> markStartedHere(const CampaignFolder& folder);
/// The mark is of this very folder on this machine, so no copy has it.
bool wasStartedHere(const CampaignFolder& folder);

/// Whether its runs were made in this very folder, as after a store came back from a cache.
bool liesWhereItRan(const CampaignFolder& folder);

} // namespace pairbench
