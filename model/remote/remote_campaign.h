#pragma once

#include "model/campaign/open_campaign.h"
#include "model/remote/ssh_connection.h"
#include "model/remote/this_host.h"

namespace pairbench {

// Campaigns on another host, each mirrored into the local store.

Checked<Readiness> checkOnHost(const CampaignRequest& request, const Workbench& workbench);
CampaignOutcome startOnHost(const CampaignRequest& request, const Job& job);

enum class Visit { Resume, Stop, FetchAll };

/// Follows the campaign to its end. The folder need not exist yet.
CampaignOutcome visitHost(const CampaignFolder& folder, const RemoteLink& link, Visit visit, const Job& job,
                          const std::optional<ExtendRequest>& extension = {});

/// What a mirrored campaign was asked to run, and where.
Checked<CampaignRequest> requestOfMirror(const CampaignFolder& folder, const Environment& environment);

} // namespace pairbench
