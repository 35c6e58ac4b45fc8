#include "model/remote/this_host.h"

#include "model/campaign/reopen_campaign.h"
#include "model/remote/slurm_campaign.h"
#include "model/remote/slurm_queue.h"
#include "model/runner/campaign_runner.h"

#include <algorithm>

namespace pairbench {

namespace {

Checked<void> checkCluster(const CampaignRequest& request, const Workbench& workbench) {
    if (!request.options.slurm)
        return {};
    const Checked<Plan> plan = readPlan(request.source, request.options);
    PAIRBENCH_TRY(plan);
    if (const Result<void> accepted = SlurmQueue({}, plan->slurm, workbench).check(); !accepted)
        return std::unexpected(Problems{{accepted.error().message, plan->file, 0, "slurm"}});
    return {};
}

CampaignOutcome runOpen(Checked<OpenCampaign> campaign, const Job& job) {
    const bool isOnCluster = campaign && campaign->ledger.header().options.slurm;
    return (isOnCluster ? runOnCluster : runOnThisMachine)(std::move(campaign), job);
}

} // namespace

Checked<Readiness> checkOnThisHost(const CampaignRequest& request, const Workbench& workbench) {
    PAIRBENCH_TRY(checkCluster(request, workbench));
    const Checked<CheckedRequest> passed = checkRequest(request, workbench);
    PAIRBENCH_TRY(passed);
    Readiness readiness{
        {}, request.options.slurm ? QStringList{"Slurm"} : QStringList(), passed->ready.choice.notes};
    std::ranges::copy(passed->ready.warnings, std::back_inserter(readiness.warnings));
    if (!passed->plan.build.arms.empty())
        readiness.warnings.push_back(
            Text::tr("The programs of arms from git can be looked for only once they are built."));
    for (const DeviceInfo& device : passed->ready.choice.candidates) {
        readiness.devices << device.id;
        readiness.labels << device.label();
    }
    return readiness;
}

CampaignOutcome startOnThisHost(const CampaignRequest& request, const Job& job) {
    const Checked<void> cluster = checkCluster(request, job.workbench);
    return cluster ? runOpen(createCampaign(request, job), job) : notStarted(cluster.error(), job);
}

CampaignOutcome resumeOnThisHost(const CampaignFolder& folder, const Job& job,
                                 const std::optional<ExtendRequest>& extension) {
    return runOpen(extension ? extendCampaign(folder, *extension, job) : reopenCampaign(folder, job), job);
}

} // namespace pairbench
