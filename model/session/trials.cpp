#include "model/session/trials.h"

#include "model/archive/campaign_entry.h"
#include "model/campaign/reopen_campaign.h"
#include "model/remote/this_host.h"

namespace pairbench {

CampaignOutcome tryOnce(PlanSource source, const QStringList& only, const QString& store, const Job& job) {
    Node& plan = source.document;
    for (const char* key : {"manifest", "require_primary", "stop"})
        plan.remove(key);
    if (!plan.find("arms"))
        plan.set("compare_with", Node::scalar("none"));
    for (Node& workload : plan.entry("workloads").children)
        workload.set("warmup_runs", Node::scalar("0"));
    source.fileSha256.clear();
    source.text.clear();
    Workbench aside = job.workbench;
    aside.store = Store(store);
    return startOnThisHost({source, {"1", only}}, {aside, job.events, job.controls});
}

Checked<CampaignRequest> pairedRequestOf(const CampaignFolder& before, const CampaignFolder& after,
                                         const Environment& environment) {
    Checked<CampaignRequest> stored = requestOf(after, environment);
    PAIRBENCH_TRY(stored);
    CampaignRequest request{stored->source};
    for (const auto& [flag, folder] : {std::pair{Arm::Baseline, before}, {Arm::Candidate, after}}) {
        const Checked<Summary> summary = loadSummary(folder);
        PAIRBENCH_TRY(summary);
        const auto build = summary->builds.find(summary->arms.subject());
        if (build == summary->builds.end() || !build->second.patchSha256.isEmpty())
            return std::unexpected(Problems{
                {Text::tr("this campaign did not measure a commit, so its build cannot be made again"),
                 folder.path()}});
        request.options.revisions[flag] = build->second.commit.hash;
    }
    return request;
}

} // namespace pairbench
