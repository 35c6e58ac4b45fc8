#include "model/campaign/open_campaign.h"

#include "model/devices/discovery.h"
#include "model/evidence/system_state.h"
#include "model/report/finding_wording.h"
#include "model/verdict/run_findings.h"

#include "model/campaign/baselines.h"
#include <QDir>

namespace pairbench {
namespace {

template <typename Value>
Checked<Value> checked(Result<Value> result) {
    if (!result)
        return std::unexpected(Problems{result.error()});
    if constexpr (std::is_void_v<Value>)
        return {};
    else
        return std::move(*result);
}

Result<Journal> fillFolder(const CampaignFolder& folder, const CampaignHeader& header, const Plan& plan) {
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

// Said at the start, so that nobody waits hours for a verdict that was never in reach.
std::vector<Text> foreseeFailures(const Plan& plan, const Preflight& ready) {
    constexpr size_t mostWarnings = 10;
    const bool gated =
        !plan.device.attestIdle && plan.device.waitForIdle.value_or(ready.choice.candidates.front().isGpu());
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

Result<void> checkBuildsUnchanged(const Ledger& ledger, const BuildIdentities& current) {
    const Plan& plan = ledger.plan();
    for (size_t index = 0; index < plan.workloads.size(); ++index) {
        const Workload& workload = plan.workloads[index];
        const auto frozen = ledger.header().identities.find(workload.id);
        for (const Arm arm : plan.arms) {
            const std::optional<BuildIdentity>& now = current.at(workload.id)[arm];
            if (!now || frozen == ledger.header().identities.end() || !frozen->second[arm] ||
                now->sameContentAs(*frozen->second[arm]))
                continue;
            // A prepare step may have left either arm's build in this place.
            const auto wasMeasured = [&](Arm any) {
                return now->sameContentAs(ledger.tally(index).identity[any].value_or(BuildIdentity()));
            };
            if (workload.arms[arm].prepare.empty() || std::ranges::none_of(plan.arms, wasMeasured))
                return failure(
                    Text::tr("the %1 binary of “%2” changed after the campaign started (%3); restore it, or "
                             "run a new campaign")
                        .with(armName(arm), workload.id,
                              now->filesChangedSince(*frozen->second[arm]).join(", ")));
        }
    }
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
    Checked<Preflight> ready = preflight(*plan, workbench, stop);
    PAIRBENCH_TRY(ready);
    if (!plan->manifestFile.isEmpty()) {
        ready->manifest = *manifest;
        applyManifest(*manifest, *plan);
    }
    ready->warnings = foreseeFailures(*plan, *ready);
    const Checked<std::shared_ptr<const Snapshot>> baseline =
        findBaseline(*plan, request.options, workbench.store);
    PAIRBENCH_TRY(baseline);
    plan->sweep.baseline = *baseline;
    return CheckedRequest{std::move(*plan), std::move(*ready)};
}

Checked<OpenCampaign> createCampaign(const CampaignRequest& request, const Workbench& workbench,
                                     const std::stop_token& stop) {
    Checked<CheckedRequest> passed = checkRequest(request, workbench, stop);
    PAIRBENCH_TRY(passed);
    PAIRBENCH_TRY(checked(writeInputs(passed->plan)));
    Secrets secrets(request.source.document, passed->plan, workbench.environment.entries());
    PlanSource frozen = request.source;
    frozen.document = secrets.redact(frozen.document);
    frozen.text.clear();
    Checked<Plan> judged = secrets.isEmpty() ? passed->plan : readPlan(frozen, request.options);
    PAIRBENCH_TRY(judged);
    const Checked<CampaignFolder> folder = checked(workbench.store.createCampaign());
    PAIRBENCH_TRY(folder);

    CampaignHeader header{QFileInfo(folder->path()).fileName(), request.label, frozen, request.options,
                          passed->ready.identities};
    header.system = toJson(readSystemState(workbench.machine, infoOf(passed->ready.found.devices)));
    header.manifest = passed->ready.manifest;
    header.baseline = passed->plan.sweep.baseline;
    Checked<Journal> journal = checked(fillFolder(*folder, header, passed->plan));
    if (!journal) {
        QDir(folder->path()).removeRecursively();
        return std::unexpected(journal.error());
    }
    return OpenCampaign{*folder,
                        std::move(*journal),
                        Ledger(std::move(header), std::move(*judged)),
                        std::move(passed->ready),
                        std::move(passed->plan),
                        std::move(secrets)};
}

Checked<CampaignRequest> requestOf(const CampaignFolder& folder, const Environment& environment) {
    const Checked<CampaignHeader> header =
        folder.isScriptCampaign() ? CampaignHeader{.imported = ImportOrigin()} : checked(readHeader(folder));
    PAIRBENCH_TRY(header);
    if (header->imported)
        return std::unexpected(
            Problems{{Text::tr("another tool measured these results, so they cannot be run from here"),
                      folder.path()}});
    CampaignRequest request{header->source, header->options, header->label};
    PlanSource& source = request.source;
    const Result<PlanSource> file = source.fileSha256.isEmpty() ? PlanSource() : loadPlanSource(source.file);
    const bool isUnchanged = file && !source.fileSha256.isEmpty() && file->fileSha256 == source.fileSha256;
    const auto valueOf = [&](const QString& name) {
        return environment.contains(name) ? std::optional(environment.value(name)) : std::nullopt;
    };
    const Checked<Node> document =
        isUnchanged ? file->document : checked(Secrets::restore(source.document, valueOf));
    PAIRBENCH_TRY(document);
    source.document = *document;
    if (!isUnchanged)
        source.fileSha256.clear();
    return request;
}

Checked<OpenCampaign> reopenCampaign(const CampaignFolder& folder, const Workbench& workbench,
                                     const std::stop_token& stop) {
    if (folder.isScriptCampaign())
        return std::unexpected(Problems{
            {Text::tr("a script wrote this campaign, so it can be read but not resumed"), folder.path()}});
    PAIRBENCH_TRY(checked(readHeader(folder))); // so that no journal is made in a folder that is no campaign
    Checked<Journal> journal = checked(Journal::open(folder));
    PAIRBENCH_TRY(journal);
    Checked<Ledger> ledger = Ledger::load(folder);
    PAIRBENCH_TRY(ledger);

    Checked<Preflight> ready;
    Checked<Plan> plan = ledger->plan();
    Secrets secrets;
    if (!ledger->summary().isFinished()) {
        PAIRBENCH_TRY(checked(checkPlanUnchanged(ledger->header().source)));
        const Checked<CampaignRequest> request = requestOf(folder, workbench.environment);
        plan = request ? readPlan(request->source, request->options) : std::unexpected(request.error());
        PAIRBENCH_TRY(plan);
        secrets = Secrets(request->source.document, *plan, workbench.environment.entries());
        ready = preflight(*plan, workbench, stop);
        PAIRBENCH_TRY(ready);
        PAIRBENCH_TRY(checked(checkBuildsUnchanged(*ledger, ready->identities)));
    }
    PAIRBENCH_TRY(checked(journal->continueAfter(ledger->journalBytes())));
    ledger->setJournalBytes(journal->bytes());
    return OpenCampaign{folder,           std::move(*journal), std::move(*ledger), std::move(*ready),
                        std::move(*plan), std::move(secrets)};
}

} // namespace pairbench
