#pragma once

#include "model/campaign/open_campaign.h"
#include "model/store/store_log.h"

namespace pairbench {

// The steps by which whoever runs a campaign writes it down.

/// Writes run.json and the journal, and gives its new line, which is durable after `Journal::sync`.
Result<QByteArray> storeRecord(Journal& journal, const RunRecord& record);

/// A campaign that was finished already is left as it is: new checksums would vouch for any edit since.
bool keepsItsSeal(OpenCampaign& campaign);
Result<void> unseal(const CampaignFolder& folder, const Summary& summary);
/// `wentWell` says that every run has reached the store's log too.
Result<void> seal(const CampaignFolder& folder, const Summary& summary, bool wentWell);

} // namespace pairbench
