#pragma once

#include "model/plan/plan.h"
#include "model/store/store.h"
#include "model/sweep/snapshot.h"

namespace pairbench {

/// Makes a campaign the baseline of its plan's later sweeps, in place of that plan's earlier pin.
Checked<Snapshot> pinCampaign(const CampaignFolder& folder, const Store& store);
Result<void> unpinCampaign(const QString& id, const Store& store);

/// The values of the campaign that is pinned for this plan, or why there are none. No title and no absence
/// mean that nothing is pinned for it or for a plan like it.
Checked<Snapshot> findPinned(const Plan& plan, const Store& store);

} // namespace pairbench
