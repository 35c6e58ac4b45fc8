#pragma once

#include "model/campaign/open_campaign.h"

namespace pairbench {

/// Notes how each output that differs from the first run's stands to the workload's tolerance. Fails when no
/// copy of the first run's is left.
Result<void> applyTolerance(OpenCampaign& campaign, RunRecord& record);

/// The same failure ahead of time, for the workloads that have needed their tolerance before.
Result<void> checkToleranceCanGoOn(OpenCampaign& campaign);

} // namespace pairbench
