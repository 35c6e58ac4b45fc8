#pragma once

#include "model/campaign/arm_builds.h"
#include "model/campaign/job.h"
#include "model/campaign/preflight.h"
#include "model/ledger/ledger.h"
#include "model/plan/secrets.h"
#include "model/store/journal.h"
#include "model/sweep/snapshot.h"

namespace pairbench {

/// What to run.
struct CampaignRequest {
    PlanSource source;
    RunOptions options{};
    QString label{};
    QString host{}; // to run on through SSH
    EarlierBuilds earlierBuilds{};
    bool runsUnqualifiable = false; // a manifest that cannot pass is no reason to refuse, as with the scripts
    bool isBisectStep = false;
    // These come from the machine that asked for a remote campaign.
    qint64 id = 0;
    std::optional<std::shared_ptr<const Snapshot>> baseline{};
};

/// A campaign that has passed preflight, and that this process alone may write.
struct OpenCampaign {
    CampaignFolder folder;
    Journal journal;
    Ledger ledger;
    Preflight ready;
    Plan plan; // what runs: the ledger's plan, with its secrets
    Secrets secrets = Secrets();
    ArmBuilds builds{};
    std::vector<FileDescriptor> inputLocks{};
};

struct CheckedRequest {
    Plan plan;
    Preflight ready;
};

/// Everything short of building and of creating the campaign: the whole of a dry run.
Checked<CheckedRequest> checkRequest(const CampaignRequest& request, const Workbench& workbench,
                                     const std::stop_token& stop = {});

Checked<OpenCampaign> createCampaign(CampaignRequest request, const Job& job);

} // namespace pairbench
