#pragma once

#include "model/campaign/ledger.h"
#include "model/campaign/preflight.h"
#include "model/plan/secrets.h"
#include "model/store/journal.h"

namespace pairbench {

/// What to run.
struct CampaignRequest {
    PlanSource source;
    RunOptions options{};
    QString label{};
};

/// A campaign that has passed preflight, and that this process alone may write.
struct OpenCampaign {
    CampaignFolder folder;
    Journal journal;
    Ledger ledger;
    Preflight ready;
    Plan plan; // what runs: the ledger's plan, with its secrets
    Secrets secrets;
};

struct CheckedRequest {
    Plan plan;
    Preflight ready;
};

/// Everything short of creating the campaign: the whole of a dry run.
Checked<CheckedRequest> checkRequest(const CampaignRequest& request, const Workbench& workbench,
                                     const std::stop_token& stop = {});

Checked<OpenCampaign> createCampaign(const CampaignRequest& request, const Workbench& workbench,
                                     const std::stop_token& stop);

/// What a stored campaign was asked to run. Secrets come from the plan's file if it is unchanged, else from
/// `environment`.
Checked<CampaignRequest> requestOf(const CampaignFolder& folder, const Environment& environment);

/// Refuses when the plan or a build has changed: the verdict would be about two different things.
Checked<OpenCampaign> reopenCampaign(const CampaignFolder& folder, const Workbench& workbench,
                                     const std::stop_token& stop);

} // namespace pairbench
