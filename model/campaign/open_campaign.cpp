#include "model/campaign/open_campaign.h"

#include "model/campaign/baselines.h"
#include "model/campaign/masking.h"
#include "model/devices/discovery.h"
#include "model/evidence/manifest_filling.h"
#include "model/evidence/system_state.h"
#include "model/report/finding_wording.h"
#include "model/verdict/run_findings.h"

#include <QDir>

namespace pairbench {
namespace {

Result<Journal> fillFolder(const CampaignFolder& folder, const CampaignHeader& header, const Plan& plan,
                           const ArmBuilds& builds, Secrets& secrets) {
    PAIRBENCH_TRY(saveBuildRecords(builds, folder, secrets));
    Result<Journal> journal = Journal::open(folder);
    PAIRBENCH_TRY(journal);
    PAIRBENCH_TRY(appendLines(folder.storeRunLog(), {}));
    PAIRBENCH_TRY(writeHeader(folder, header, plan.name));
    return journal;
}

Result<void> writeInputs(const Plan& plan) {
    for (const GeneratedInput& input : plan.inputs) {
        PAIRBENCH_TRY(makeFolder(QFileInfo(input.file).path()));
        if (const QByteArray content = input.content(); readFile(input.file, content.size()) != content)
            PAIRBENCH_TRY(replaceFile(input.file, content));
    }
    return {};
}

Result<void> fillManifest(FrozenManifest& manifest, const SourceBuilds& builds,
                          const BuildIdentities& identities) {
    for (const auto& [workload, arms] : identities) {
        for (const auto& [arm, build] : builds)
            PAIRBENCH_TRY(fillFromBuild(manifest.document[workload.toStdString()], arm, build,
                                        arms[arm].value_or(BuildIdentity())));
    }
    return {};
}

// The rest is checked first, so that a slip in the plan does not show only after an hour of compiling.
Checked<ArmBuilds> buildFor(CampaignRequest& request, const Job& job) {
    request.options.builds.clear();
    const Checked<Plan> plan = readPlan(request.source, request.options);
    PAIRBENCH_TRY(plan);
    if (plan->build.arms.empty())
        return ArmBuilds();
    PAIRBENCH_TRY(checkRequest(request, job.workbench, job.stopToken()));
    const Secrets secrets = secretsOf(request.source.document, *plan, job.workbench.environment.entries());
    Checked<ArmBuilds> builds = buildArms(*plan, request.earlierBuilds, secrets, job);
    PAIRBENCH_TRY(builds);
    request.options.builds = builds->made;
    return builds;
}

// Said at the start, so that nobody waits hours for a verdict that was never in reach.
std::vector<Text> foreseeFailures(const Plan& plan, const Preflight& ready) {
    constexpr size_t mostWarnings = 10;
    const bool gated =
        !plan.device.attestIdle && plan.device.waitForIdle.value_or(ready.choice.candidates.empty() ||
                                                                    ready.choice.candidates.front().isGpu());
    std::vector<Text> warnings;
    if (ready.manifest && !gated)
        warnings.push_back(
            Text::tr("Nothing can qualify: a manifest needs the wait for an idle device, which is off."));
    for (const Workload& workload : plan.workloads) {
        Tally unstarted(plan);
        if (workload.arms[plan.arms.front()].prepare.empty())
            unstarted.identity = ready.identities.at(workload.id);
        for (const Finding& reason : findRunReasons(plan, workload, unstarted)) {
            if (warnings.size() < mostWarnings)
                warnings.push_back(
                    Text::tr("%1 cannot pass. %2").with(workload.id, wordingOf(reason).full()));
        }
    }
    return warnings;
}

} // namespace

Checked<CheckedRequest> checkRequest(const CampaignRequest& request, const Workbench& workbench,
                                     const std::stop_token& stop) {
    Checked<Plan> plan = readPlan(request.source, request.options);
    PAIRBENCH_TRY(plan);
    PAIRBENCH_TRY(checked(workbench.store.checkWritable()));
    const Checked<FrozenManifest> manifest =
        plan->manifestFile.isEmpty() ? FrozenManifest() : checked(freezeManifest(*plan));
    PAIRBENCH_TRY(manifest);
    const bool awaitsBuilds = !plan->build.arms.empty() && request.options.builds.empty();
    if (awaitsBuilds)
        PAIRBENCH_TRY(resolveRevisions(*plan, workbench.environment));
    Checked<Preflight> ready =
        preflight(*plan, workbench, request.options.slurm ? Site::Cluster : Site::Here, stop);
    PAIRBENCH_TRY(ready);
    if (!plan->manifestFile.isEmpty() && !awaitsBuilds) {
        ready->manifest = *manifest;
        if (const Result<void> filled =
                fillManifest(*ready->manifest, request.options.builds, ready->identities);
            !filled)
            return std::unexpected(Problems{{filled.error().message, plan->manifestFile}});
        applyManifest(*ready->manifest, *plan);
    }
    ready->warnings = foreseeFailures(*plan, *ready);
    const Checked<std::shared_ptr<const Snapshot>> baseline =
        request.baseline ? *request.baseline : findBaseline(*plan, request.options, workbench.store);
    PAIRBENCH_TRY(baseline);
    plan->sweep.baseline = *baseline;
    return CheckedRequest{std::move(*plan), std::move(*ready)};
}

Checked<OpenCampaign> createCampaign(CampaignRequest request, const Job& job) {
    const Workbench& workbench = job.workbench;
    request.options.method = {}; // the request may be an older campaign's
    Checked<ArmBuilds> builds = buildFor(request, job);
    PAIRBENCH_TRY(builds);
    Checked<CheckedRequest> passed = checkRequest(request, workbench, job.stopToken());
    PAIRBENCH_TRY(passed);
    PAIRBENCH_TRY(checked(writeInputs(passed->plan)));
    Secrets secrets = secretsOf(request.source.document, passed->plan, workbench.environment.entries());
    CampaignHeader header{{}, request.label, request.source, request.options, passed->ready.identities};
    if (!request.options.slurm) // there each task records its node
        header.system = toJson(readSystemState(workbench.machine, infoOf(passed->ready.found.devices)));
    header.manifest = passed->ready.manifest;
    header.baseline = passed->plan.sweep.baseline;
    header = maskHeader(std::move(header), secrets);

    const bool isAsWritten = toJson(header.source.document) == toJson(request.source.document);
    Checked<Plan> judged = isAsWritten ? passed->plan : readPlan(header.source, header.options);
    PAIRBENCH_TRY(judged);
    const Checked<CampaignFolder> folder = checked(workbench.store.createCampaign(request.id));
    PAIRBENCH_TRY(folder);
    header.id = QFileInfo(folder->path()).fileName();
    Checked<Journal> journal = checked(fillFolder(*folder, header, *judged, *builds, secrets));
    if (!journal) {
        QDir(folder->path()).removeRecursively();
        return std::unexpected(journal.error());
    }
    return OpenCampaign{*folder,
                        std::move(*journal),
                        Ledger(std::move(header), std::move(*judged)),
                        std::move(passed->ready),
                        std::move(passed->plan),
                        std::move(secrets),
                        std::move(*builds)};
}

} // namespace pairbench
