#include "model/campaign/reopen_campaign.h"

#include "model/campaign/input_files.h"
#include "model/campaign/tolerance.h"
#include "model/ledger/masking.h"
#include "model/plan/overrides.h"
#include "model/report/finding_wording.h"
#include "model/store/store_log.h"

#include <QDir>

#include <algorithm>

namespace pairbench {

namespace {

// A plan file that is gone is no obstacle: the campaign has its own copy.
Result<void> checkPlanUnchanged(const PlanSource& frozen) {
    if (frozen.fileSha256.isEmpty() || !QFileInfo::exists(frozen.file))
        return {};
    if (const Result<PlanSource> now = loadPlanSource(frozen.file);
        now && now->fileSha256 == frozen.fileSha256)
        return {};
    return failure(Text::tr("the plan changed after the campaign started; restore it, or run a new campaign"),
                   frozen.file);
}

// Without it, a case would go on under another name than it began with.
Result<void> checkAliasesKnown(const Ledger& ledger, const Secrets& secrets) {
    QStringList names;
    for (size_t index = 0; const Workload& workload : ledger.plan().workloads) {
        for (const MetricEntry& entry : workload.metrics)
            names << entry.definedKey().label();
        for (const Series& series : ledger.tally(index++).series)
            names << series.key.label();
    }
    if (const QString name = secrets.lacksOneIn(names.join(' ')); !name.isEmpty())
        return failure(
            Text::tr("the secret %1 is part of a case's name; set it in the environment again").with(name));
    return {};
}

Result<void> checkBuildsUnchanged(const Ledger& ledger, const BuildIdentities& current,
                                  const Secrets& secrets) {
    const Plan& plan = ledger.plan();
    for (size_t index = 0; index < plan.workloads.size(); ++index) {
        const Workload& workload = plan.workloads[index];
        if (!current.contains(workload.id))
            continue;
        const auto frozen = ledger.header().identities.find(workload.id);
        for (const Arm& arm : plan.arms) {
            std::optional<BuildIdentity> now = current.at(workload.id)[arm];
            if (now)
                now = maskIdentity(*now, secrets);
            if (!now || frozen == ledger.header().identities.end() || !frozen->second[arm] ||
                now->sameContentAs(*frozen->second[arm]))
                continue;
            // A prepare step may have left either arm's build in this place.
            const auto wasMeasured = [&](const Arm& any) {
                return now->sameContentAs(ledger.tally(index).identity[any].value_or(BuildIdentity()));
            };
            if (!workload.arms[arm].prepares() || std::ranges::none_of(plan.arms, wasMeasured))
                return failure(
                    describeChangedBuild(arm, workload.id, now->filesChangedSince(*frozen->second[arm])));
        }
    }
    return {};
}

// The saved builds are held again, or made again if the cache has dropped them.
Checked<ArmBuilds> restoreBuilds(const Plan& plan, const CampaignFolder& folder, const SourceBuilds& recorded,
                                 const Secrets& secrets, const Job& job) {
    EarlierBuilds earlier;
    for (const auto& [arm, build] : recorded)
        earlier[arm] = {build, folder.patch(arm)};
    return buildArms(plan, earlier, secrets, job);
}

Checked<void> makeReady(OpenCampaign& campaign, const Job& job, bool runsCount = true) {
    const QString& task = campaign.folder.task();
    const Checked<CampaignRequest> request = requestOf(campaign.folder, job.workbench.environment);
    PAIRBENCH_TRY(request);
    Checked<Plan> plan = readPlan(request->source, request->options);
    PAIRBENCH_TRY(plan);
    campaign.plan = *plan;
    campaign.secrets = secretsOf(request->source.document, *plan, job.workbench.environment.entries());
    PAIRBENCH_TRY(checked(checkAliasesKnown(campaign.ledger, campaign.secrets)));
    // A cluster's tasks have gone on with the frozen plan meanwhile, and their runs must still be merged.
    if (!request->options.slurm && runsCount)
        PAIRBENCH_TRY(checked(checkPlanUnchanged(campaign.ledger.header().source)));
    const auto isAtWork = [&](const Workload& workload) {
        return isBeingWritten(campaign.folder.forTask(workload.id));
    };
    if (task.isEmpty() && !(request->options.slurm && std::ranges::any_of(plan->workloads, isAtWork))) {
        Checked<ArmBuilds> builds =
            restoreBuilds(*plan, campaign.folder, request->options.builds, campaign.secrets, job);
        PAIRBENCH_TRY(builds);
        campaign.builds = std::move(*builds);
    } else {
        campaign.builds = holdBuilds(request->options.builds);
    }
    if (task.isEmpty()) {
        Checked<std::vector<FileDescriptor>> inputs = checked(provideInputs(*plan, job.workbench));
        PAIRBENCH_TRY(inputs);
        campaign.inputLocks = std::move(*inputs);
    } else {
        std::erase_if(plan->workloads, [&](const Workload& workload) { return workload.id != task; });
    }
    Checked<Preflight> ready = preflight(
        *plan, job.workbench,
        request->options.slurm && task.isEmpty() && runsCount ? Site::Cluster : Site::Here, job.stopToken());
    PAIRBENCH_TRY(ready);
    campaign.ready = std::move(*ready);
    if (runsCount)
        PAIRBENCH_TRY(checked(checkToleranceCanGoOn(campaign)));
    return checked(checkBuildsUnchanged(campaign.ledger, campaign.ready.identities, campaign.secrets));
}

} // namespace

Checked<CampaignRequest> requestOf(const CampaignFolder& folder, const Environment& environment,
                                   const QString& planFolder) {
    const Checked<CampaignHeader> header =
        folder.isHeaderless() ? CampaignHeader{.imported = ImportOrigin()} : checked(readHeader(folder));
    PAIRBENCH_TRY(header);
    if (header->imported)
        return std::unexpected(
            Problems{{Text::tr("another tool measured these results, so they cannot be run from here"),
                      folder.path()}});
    CampaignRequest request{movedTo(planFolder, header->source), header->options, header->label};
    PlanSource& source = request.source;
    const Result<PlanSource> file = source.fileSha256.isEmpty() ? PlanSource() : loadPlanSource(source.file);
    const bool isUnchanged = file && !source.fileSha256.isEmpty() && file->fileSha256 == source.fileSha256;
    const auto valueOf = [&](const QString& name) {
        return environment.contains(name) ? std::optional(environment.value(name)) : std::nullopt;
    };
    const Checked<Node> document =
        isUnchanged && request.options.setVariables.isEmpty()
            ? file->document
            : checked(restoreSecrets(isUnchanged
                                         ? withSetVariables(file->document, source.document, request.options)
                                         : source.document,
                                     valueOf));
    PAIRBENCH_TRY(document);
    source.document = *document;
    if (!isUnchanged)
        source.fileSha256.clear();
    return request;
}
PlanSource movedTo(const QString& planFolder, PlanSource source) {
    if (planFolder.isEmpty())
        return source;
    source.folder = QDir(planFolder).absolutePath();
    if (!source.file.isEmpty())
        source.file = source.folder + '/' + QFileInfo(source.file).fileName();
    return source;
}

CampaignRequest withRecordedSources(CampaignRequest request, const CampaignFolder& folder) {
    for (const auto& [arm, build] : request.options.builds) {
        request.options.revisions[arm] = build.commit.hash;
        request.earlierBuilds[arm] = {build, folder.patch(arm), false};
    }
    return request;
}

Checked<OpenCampaign> reopenCampaign(const CampaignFolder& folder, const Job& job,
                                     const std::function<Checked<void>(Ledger&)>& amend) {
    if (folder.isHeaderless())
        return std::unexpected(Problems{
            {Text::tr("a script wrote this campaign, so it can be read but not resumed"), folder.path()}});
    PAIRBENCH_TRY(checked(readHeader(folder))); // so that no journal is made in a folder that is no campaign
    Checked<Journal> journal = checked(Journal::open(folder));
    PAIRBENCH_TRY(journal);
    Checked<Ledger> ledger = Ledger::load(folder);
    PAIRBENCH_TRY(ledger);
    if (amend)
        PAIRBENCH_TRY(amend(*ledger));
    Plan plan = ledger->plan();
    OpenCampaign campaign{folder, std::move(*journal), std::move(*ledger), Preflight(), std::move(plan)};
    if (!campaign.ledger.summary().isFinished())
        PAIRBENCH_TRY(makeReady(campaign, job));
    PAIRBENCH_TRY(checked(campaign.journal.continueAfter(campaign.ledger.journalBytes())));
    campaign.ledger.setJournalBytes(campaign.journal.bytes());
    PAIRBENCH_TRY(checked(completeStoreLog(folder)));
    return campaign;
}

Text describeChangedBuild(const Arm& arm, const QString& workload, const QStringList& files) {
    return Text::
        tr("the %1 binary of “%2” changed after the campaign started (%3); restore it, or run a new campaign")
            .with(armName(arm), workload, files.join(", "));
}

Checked<OpenCampaign> borrowCampaign(const CampaignFolder& folder, const Job& job) {
    PAIRBENCH_TRY(requestOf(folder, job.workbench.environment));
    Checked<Journal> journal = checked(Journal::open(folder));
    PAIRBENCH_TRY(journal);
    Checked<Ledger> ledger = Ledger::load(folder);
    PAIRBENCH_TRY(ledger);
    OpenCampaign campaign{folder, std::move(*journal), std::move(*ledger), Preflight(), Plan()};
    PAIRBENCH_TRY(makeReady(campaign, job, false));
    return campaign;
}

} // namespace pairbench
