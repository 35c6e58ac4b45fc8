#include "model/campaign/open_campaign.h"

#include "model/archive/baselines.h"
#include "model/archive/earlier_verdicts.h"
#include "model/campaign/foresight.h"
#include "model/campaign/input_files.h"
#include "model/devices/discovery.h"
#include "model/evidence/manifest_filling.h"
#include "model/evidence/system_state.h"
#include "model/ledger/masking.h"
#include "model/store/origin.h"
#include "model/store/store_log.h"

#include <QDir>

namespace pairbench {
namespace {

Result<Journal> fillFolder(const CampaignFolder& folder, const CampaignHeader& header, const Plan& plan,
                           const ArmBuilds& builds, Secrets& secrets) {
    PAIRBENCH_TRY(saveBuildRecords(builds, folder, secrets));
    Result<Journal> journal = Journal::open(folder);
    PAIRBENCH_TRY(journal);
    PAIRBENCH_TRY(joinStoreLog(folder));
    PAIRBENCH_TRY(markStartedHere(folder));
    PAIRBENCH_TRY(writeHeader(folder, header, plan.name));
    return journal;
}

Result<void> fillManifest(FrozenManifest& manifest, const SourceBuilds& builds,
                          const BuildIdentities& identities, const Workbench& workbench) {
    for (const auto& [workload, arms] : identities) {
        ManifestEntry entry = entryOf(manifest.document, workload);
        for (const auto& [arm, build] : builds) {
            PAIRBENCH_TRY(fillFromBuild(entry, arm, build, arms[arm].value_or(BuildIdentity()),
                                        workbench.bundledCompiler));
            manifest.document[workload.toStdString()] = toJson(entry);
        }
    }
    return {};
}

// The rest is checked first, so that a slip in the plan does not show only after an hour of compiling.
Checked<ArmBuilds> buildFor(CampaignRequest& request, const Job& job) {
    // A request from another host names the sources to measure again, but brings no patch.
    for (const auto& [arm, build] : std::exchange(request.options.builds, {}))
        request.earlierBuilds.try_emplace(arm, EarlierBuild{build, {}, false});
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

Checked<void> qualify(const CampaignRequest& request, FrozenManifest manifest, Plan& plan, Preflight& ready,
                      const Workbench& workbench) {
    if (const Result<void> filled =
            fillManifest(manifest, request.options.builds, ready.identities, workbench);
        !filled)
        return std::unexpected(Problems{{filled.error().message, plan.manifestFile}});
    applyManifest(manifest, plan);
    ready.manifest = std::move(manifest);
    if (Problems obstacles = findManifestObstacles(plan, ready);
        !obstacles.empty() && !request.runsUnqualifiable)
        return std::unexpected(std::move(obstacles));
    return {};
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
    PAIRBENCH_TRY(checked(checkInputs(*plan, workbench.store)));
    if (Problems shared = findSharedBuilds(*plan, *ready); !shared.empty())
        return std::unexpected(std::move(shared));
    if (!plan->manifestFile.isEmpty())
        PAIRBENCH_TRY(qualify(request, *manifest, *plan, *ready, workbench));
    if (!awaitsBuilds)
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
    Checked<std::vector<FileDescriptor>> inputs = checked(provideInputs(passed->plan, workbench));
    PAIRBENCH_TRY(inputs);
    Secrets secrets = secretsOf(request.source.document, passed->plan, workbench.environment.entries());
    CampaignHeader header{{}, request.label, request.source, request.options, passed->ready.identities};
    if (!request.options.slurm) // there each task records its node
        header.system = SystemRecord(readSystemState(workbench.machine, infoOf(passed->ready.found.devices)));
    header.manifest = passed->ready.manifest;
    header.baseline = passed->plan.sweep.baseline;
    header = maskHeader(std::move(header), secrets);

    const bool isAsWritten = toJson(header.source.document) == toJson(request.source.document);
    Checked<Plan> judged = isAsWritten ? passed->plan : readPlan(header.source, header.options);
    PAIRBENCH_TRY(judged);
    if (judged->arms.all() != passed->plan.arms.all() ||
        !std::ranges::equal(judged->workloads, passed->plan.workloads, {}, &Workload::id, &Workload::id))
        return std::unexpected(Problems{{Text::tr("a value of a matrix holds a secret, which would become "
                                                  "part of a name; put it into a variable, and "
                                                  "that variable's placeholder into the matrix"),
                                         passed->plan.file, 0, "matrix"}});
    header.judgedBefore = findEarlierVerdicts(header, *judged, workbench.store);
    const Checked<CampaignFolder> folder = checked(workbench.store.createCampaign(request.id));
    PAIRBENCH_TRY(folder);
    header.id = QFileInfo(folder->path()).fileName();
    const Result<void> marked = request.isBisectStep ? createFile(folder->stepMark(), {}) : Result<void>();
    Checked<Journal> journal = checked(marked ? fillFolder(*folder, header, *judged, *builds, secrets)
                                              : std::unexpected(marked.error()));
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
                        std::move(*builds),
                        std::move(*inputs)};
}

} // namespace pairbench
