#pragma once

#include "model/store/store.h"

// measurement-runs.jsonl repeats the journals of a store. Each of these does nothing for a campaign that lies
// in no store.

namespace pairbench {

/// Before a campaign's first run. It also makes up for what any campaign before lost in a crash.
Result<void> joinStoreLog(const CampaignFolder& folder);
/// Lines that are in the journal already.
Result<void> logInStore(const CampaignFolder& folder, const QByteArray& lines);
/// After its last, or a stop.
void leaveStoreLog(const CampaignFolder& folder);

/// Makes the log hold each line of this campaign's journal once.
Result<void> completeStoreLog(const CampaignFolder& folder);
/// `log` is what storeRunLog() gave while the campaign was there.
Result<void> removeFromStoreLog(const QString& log, const QString& campaign);

} // namespace pairbench
