#pragma once

#include "model/inquiry/bisect.h"

namespace pairbench {

/// Fills in the plan, the ends and the metric from a campaign between two commits: its largest change among
/// those that `wish` asks about.
Checked<BisectRequest> bisectRequestFrom(const CampaignFolder& folder, BisectRequest wish,
                                         const Environment& environment);

} // namespace pairbench
