#pragma once

#include "model/store/store.h"

namespace pairbench {

/// Moves a campaign to the desktop's trash, and takes its runs out of the store's log. Nothing is deleted
/// when that fails.
Result<void> trashCampaign(const CampaignFolder& folder);
/// Fails for a campaign that runs, is pinned or lies outside the store.
Result<void> checkDeletable(const CampaignFolder& folder, const Store& store);
/// For good.
Result<void> deleteCampaign(const CampaignFolder& folder);

struct Sweepings {
    int campaigns = 0;
    qint64 files = 0;
    qint64 bytes = 0;
    Problems problems{};
};

/// Removes the logs and outputs of finished campaigns that last changed before `before`, in seconds since
/// 1970. All that a verdict rests on stays, and so do pinned campaigns.
Sweepings dropOldFiles(const Store& store, double before, bool isDryRun);

} // namespace pairbench
