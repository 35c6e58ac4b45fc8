#pragma once

#include "model/campaign/open_campaign.h"

namespace pairbench {

/// What a stored campaign was asked to run. Secrets come from the plan's file if it is unchanged, else from
/// `environment`.
Checked<CampaignRequest> requestOf(const CampaignFolder& folder, const Environment& environment);

/// The same as a new campaign of the very sources that it measured, wherever its branches have moved since.
CampaignRequest withRecordedSources(CampaignRequest request, const CampaignFolder& folder);

/// Refuses when the plan or a build has changed: the verdict would be about two different things.
Checked<OpenCampaign> reopenCampaign(const CampaignFolder& folder, const Job& job);

} // namespace pairbench
