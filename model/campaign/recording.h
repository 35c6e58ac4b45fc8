#pragma once

#include "model/campaign/open_campaign.h"

namespace pairbench {

// The steps by which whoever runs a campaign writes it down.

/// Writes run.json and the journal, and gives the journal's new line.
Result<QByteArray> storeRecord(Journal& journal, const RunRecord& record);
/// Adds journal lines to the store's log of all runs.
Result<void> logInStore(const CampaignFolder& folder, const QByteArray& lines);

/// A campaign that was finished already is left as it is: new checksums would vouch for any edit since.
bool keepsItsSeal(OpenCampaign& campaign);
Result<void> unseal(const CampaignFolder& folder, const Summary& summary);
Result<void> seal(const CampaignFolder& folder, const Summary& summary);

} // namespace pairbench
