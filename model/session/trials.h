#pragma once

#include "model/campaign/job.h"
#include "model/campaign/open_campaign.h"

namespace pairbench {

/// Runs each arm once on this machine, with nothing asked of the result. `store` takes the campaign; the
/// builds go into the usual cache.
CampaignOutcome tryOnce(PlanSource source, const QStringList& only, const QString& store, const Job& job);

/// A campaign between the commits that two others judged, with the later one's plan.
Checked<CampaignRequest> pairedRequestOf(const CampaignFolder& before, const CampaignFolder& after,
                                         const Environment& environment);

} // namespace pairbench
