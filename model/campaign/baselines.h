#pragma once

#include "model/plan/plan_reader.h"
#include "model/readers/tools/tool_output.h"
#include "model/store/store.h"
#include "model/sweep/snapshot.h"

namespace pairbench {

/// Of a result file, a folder of results, or a campaign as Store::find() names it.
Checked<Snapshot> loadSnapshot(const QString& reference, const Store& store, const FileReading& how = {});

/// Makes a campaign the baseline of later sweeps that share a workload with it, in place of earlier such
/// pins.
Checked<Snapshot> pinCampaign(const CampaignFolder& folder, const Store& store);
Result<void> unpinCampaign(const CampaignFolder& folder, const Store& store);

/// What a sweep that starts now is held against; null when there is nothing.
Checked<std::shared_ptr<const Snapshot>> findBaseline(const Plan& plan, const RunOptions& options,
                                                      const Store& store);

} // namespace pairbench
