#pragma once

#include "model/store/store.h"
#include "model/verdict/summary.h"

namespace pairbench {

/// The sentence, the table, then each reason and caveat; or with `json`, the summary's document.
void printSummary(const Summary& summary, const CampaignFolder& folder, bool json);

} // namespace pairbench
