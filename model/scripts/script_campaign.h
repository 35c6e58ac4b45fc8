#pragma once

#include "model/ledger/ledger.h"

namespace pairbench {

/// Reads a campaign that a script left in the store's layout: a run.json for each run, and perhaps a
/// summary. Its plan is inferred from them. Nothing is written.
Checked<Ledger> loadScriptCampaign(const CampaignFolder& folder);

} // namespace pairbench
