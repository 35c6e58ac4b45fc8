#include "model/verdict/run_findings.h"

#include "model/formats/tool_output.h"
#include "model/verdict/build_findings.h"
#include "model/verdict/contrast_judge.h"
#include "model/verdict/output_findings.h"
#include "model/verdict/qualification.h"

#include <ranges>
#include <set>

namespace pairbench {
namespace {

constexpr int mostNamedOmissions = 10;

Finding describeFailure(const Plan& plan, const Workload& workload, const RunRecord& run) {
    // A contract holds both builds to one standard.
    const bool isExcused = !plan.isSweep() && !plan.arms.ranks() && run.slot.arm == plan.arms.against() &&
                           plan.method.excusesCandidate() && !workload.claim;
    const FindingCode code = run.ending == Ending::CheckFailed
                                 ? (isExcused ? FindingCode::BaselineCheckFailed : FindingCode::CheckFailed)
                             : run.ending == Ending::NoMeasurement ? FindingCode::InvalidTiming
                             : run.ending == Ending::DeviceBusy    ? FindingCode::DeviceBusy
                                                                   : FindingCode::RunFailed;
    return {.code = code,
            .arm = run.slot.arm,
            .count = run.slot.warmup ? -1 : run.slot.pair,
            .detail = run.error};
}

bool isWrongLibrary(const Finding& finding) {
    return finding.code == FindingCode::WrongLibrary;
}

QString describeChange(const BuildIdentity& before, const BuildIdentity& now) {
    std::map<QString, QString> hashes = now.files;
    hashes.insert(now.scripts.begin(), now.scripts.end());
    if (now.packages)
        hashes.insert(now.packages->begin(), now.packages->end());
    for (const auto& [name, hash] : now.runtimeSha256)
        hashes[now.runtimeFolder + '/' + name] = hash;
    for (const auto& [name, library] : now.libraries.value_or(LoadedLibraries()))
        hashes[library.path] = library.sha256;
    QStringList files = now.filesChangedSince(before).mid(0, 4);
    for (QString& file : files) {
        if (const auto hash = hashes.find(file); hash != hashes.end())
            file += " (now " + hash->second + ')';
    }
    return files.join(", ");
}

std::multiset<QString> scriptHashesOf(const BuildIdentity& identity) {
    const auto hashes = std::views::values(identity.scripts);
    return {hashes.begin(), hashes.end()};
}

void addBuildHostCaveat(const Plan& plan, const Tally& tally, Findings& caveats) {
    const QString ranOn = tally.system.processor().name;
    const QString builtOn = plan.build.arms.empty() ? QString() : plan.build.arms.begin()->second.builtOn;
    if (!ranOn.isEmpty() && !builtOn.isEmpty() && ranOn.simplified() != builtOn.simplified())
        caveats.push_back({.code = FindingCode::BuiltElsewhere, .detail = builtOn, .other = ranOn});
}

// The program's own path is left out: two copies of one file are one build.
bool runsAlike(Invocation baseline, const Invocation& candidate) {
    if (baseline.identity.size() == candidate.identity.size()) {
        for (size_t index = 0; index < baseline.identity.size(); ++index)
            std::ranges::replace(baseline.command, baseline.identity[index], candidate.identity[index]);
    }
    baseline.command.front() = candidate.command.front();
    if (baseline.service && candidate.service)
        baseline.service.command.front() = candidate.service.command.front();
    baseline.identity = candidate.identity;
    baseline.check = candidate.check;
    baseline.report = candidate.report;
    return baseline == candidate;
}

bool isSameBuild(const Plan& plan, const Workload& workload, const Tally& tally, const Contrast& arms) {
    const auto& reference = tally.identity[arms.reference];
    const auto& subject = tally.identity[arms.subject];
    // One script may well do other things in two trees.
    const bool hasTwoTrees = plan.sourceOf(arms.reference) && plan.sourceOf(arms.subject) &&
                             plan.sourceOf(arms.reference)->folder != plan.sourceOf(arms.subject)->folder;
    // So may one Python in two environments, whose modules need not be packages.
    const bool hasTwoEnvironments = reference && reference->packages &&
                                    workload.arms[arms.reference].buildsCommand().front() !=
                                        workload.arms[arms.subject].buildsCommand().front();
    return !plan.sameBuild && reference && subject && !reference->binarySha256.isEmpty() &&
           (reference->libraries || !hasTwoTrees) && !hasTwoEnvironments &&
           reference->sameContentAs(*subject) && scriptHashesOf(*reference) == scriptHashesOf(*subject) &&
           runsAlike(workload.arms[arms.reference], workload.arms[arms.subject]);
}

// Among many arms, an arm's own fault speaks against no other; a gate's reference fails them all.
Finding ofItsArm(const Plan& plan, Finding finding) {
    if (plan.arms.isOpenField() && (plan.arms.ranks() || finding.arm != plan.arms.against()))
        finding.subject = finding.arm;
    return finding;
}

// A ranking goes on without an arm that lacks a gated case, if the reference or two others have it.
void addMissingCases(const Plan& plan, const Workload& workload, const Tally& tally, Findings& reasons) {
    std::vector<Arm> arms = plan.arms.all();
    std::erase_if(arms, [&](const Arm& arm) { return tally.roundsOf(arm) == 0; });
    for (const Series& series : tally.series) {
        const Gate gate = Evidence{plan, workload, tally}.gateOf(series);
        const Findings gaps = gate.decides() && series.clashingUnit.isEmpty()
                                  ? findGaps(series, arms, gate, tally)
                                  : Findings();
        const bool referenceHasIt = tally.roundsOf(plan.arms.against()) > 0 &&
                                    std::ranges::count(gaps, plan.arms.against(), &Finding::arm) == 0;
        for (const Finding& gap : referenceHasIt || arms.size() >= gaps.size() + 2 ? gaps : Findings()) {
            if (std::ranges::count(reasons, gap.arm, &Finding::subject) == 0)
                reasons.push_back(ofItsArm(plan, gap));
        }
    }
}

// The arms that a gate has judged already keep their verdicts.
void addFailure(const Plan& plan, const Tally& tally, Finding failure, Findings& reasons) {
    if (tally.standing.judged.empty())
        return reasons.push_back(failure);
    for (const Arm& arm : tally.standing.running) {
        failure.subject = arm;
        if (arm != plan.arms.against())
            reasons.push_back(failure);
    }
}

// A gated case that failed in both arms leaves no gap between them, and would otherwise pass unseen.
bool blocksVerdict(const Plan& plan, const Workload& workload, const Tally& tally, const Omission& omission) {
    // Nobody knows which cases were lost, so any gate may be about one of them.
    const auto gates = [](const MetricEntry& entry) { return entry.gate.decides() || entry.limitsValue(); };
    if (omission.losesResult() && omission.caseName.isEmpty() && plan.method.blocksOnAnyLoss() &&
        std::ranges::any_of(workload.metrics, gates))
        return true;
    const auto main = std::ranges::find_if(tally.series, &Series::main);
    return omission.losesResult() &&
           workload.gateOf({omission.caseName, main == tally.series.end() ? QString() : main->key.name}, true)
               .decides();
}

void addOmissionCaveat(const Plan& plan, const Workload& workload, const Tally& tally, Findings& caveats) {
    QStringList described;
    for (const auto& [key, found] : tally.omissions) {
        const QString& name = found.second.caseName;
        const bool cameTooLate =
            plan.judgesCasesApart() && !name.isEmpty() && !tally.failedCases.contains(name);
        if (cameTooLate || !blocksVerdict(plan, workload, tally, found.second))
            described << describeOmission(found.second).english();
    }
    if (!described.isEmpty())
        caveats.push_back({.code = FindingCode::CasesLeftOut,
                           .count = static_cast<int>(described.size()),
                           .detail = described.mid(0, mostNamedOmissions).join("; ") +
                                     (described.size() > mostNamedOmissions ? "; …" : "")});
}

void addDeviceCaveats(const Plan& plan, const Tally& tally, Findings& caveats) {
    const DeviceTally& device = tally.device;
    if (device.disturbed.count > 0)
        caveats.push_back({.code = FindingCode::DisturbedRuns,
                           .count = device.disturbed.count,
                           .detail = device.disturbed.detail});
    if (device.unknown.count > 0)
        caveats.push_back({.code = FindingCode::ExclusivityUnknown,
                           .count = device.unknown.count,
                           .detail = device.unknown.detail});
    if (device.devices.size() > 1 || tally.nodes.size() > 1)
        caveats.push_back(
            {.code = FindingCode::SeveralDevices, .detail = (tally.nodes + device.devices).join(", ")});
    if (device.background.count > 0)
        caveats.push_back({.code = FindingCode::Background,
                           .count = device.background.count,
                           .detail = device.background.detail});
    if (device.attested)
        caveats.push_back({FindingCode::IdleAttested});

    const auto armsWith = [&](const PerArm<int>& counts) {
        std::vector<Arm> arms;
        std::ranges::copy_if(plan.arms, std::back_inserter(arms),
                             [&](const Arm& arm) { return counts[arm] > 0; });
        return arms;
    };
    if (const std::vector<Arm> arms = armsWith(device.throttled); !arms.empty()) {
        Finding& caveat = caveats.emplace_back(Finding{
            .code = FindingCode::Throttled, .arm = arms.size() == 1 && !plan.isSweep() ? arms[0] : Arm()});
        QStringList counts;
        for (const Arm& arm : arms) {
            caveat.count += device.throttled[arm];
            counts << arm.name() + ": " + QString::number(device.throttled[arm]);
        }
        if (arms.size() > 1 && plan.method.countsHeatByArm())
            caveat.detail = counts.join(", ");
    }
    // A cap that several arms meet is the card's normal state under load.
    if (const std::vector<Arm> arms = armsWith(device.powerCapped); arms.size() == 1 && !plan.isSweep())
        caveats.push_back({.code = FindingCode::PowerCapped, .arm = arms[0]});
    for (const Arm& arm : armsWith(device.withoutActivity))
        caveats.push_back(
            {.code = FindingCode::NoGpuActivity, .arm = arm, .count = device.withoutActivity[arm]});
    if (device.onGpu > 0 && device.unobserved == device.onGpu)
        caveats.push_back({FindingCode::GpuUnobserved});
}

} // namespace

Findings findRunReasons(const Plan& plan, const Workload& workload, const Tally& tally) {
    Findings reasons;
    if (tally.failure)
        addFailure(plan, tally, describeFailure(plan, workload, *tally.failure), reasons);
    for (const auto& [arm, run] : tally.armFailures)
        reasons.push_back(ofItsArm(plan, describeFailure(plan, workload, run)));
    for (const auto& [key, found] : tally.omissions) {
        const Finding failed = ofItsArm(plan, {.code = FindingCode::CaseFailed, .arm = found.first});
        const bool hasOwnRow = plan.judgesCasesApart() && !found.second.caseName.isEmpty();
        if (!hasOwnRow && blocksVerdict(plan, workload, tally, found.second) &&
            std::ranges::count(reasons, failed.subject, &Finding::subject) < mostNamedOmissions)
            reasons.emplace_back(failed).detail = describeOmission(found.second).english();
    }
    if (plan.arms.ranks())
        addMissingCases(plan, workload, tally, reasons);
    if (tally.voidedInARow > plan.device.retries)
        addFailure(
            plan, tally,
            {.code = tally.lastVoidedByHeat ? FindingCode::AlwaysThrottled : FindingCode::AlwaysDisturbed,
             .count = tally.voidedInARow,
             .detail = tally.voided.detail},
            reasons);
    for (const Finding& finding : findLibraryFindings(plan, tally)) {
        if (isWrongLibrary(finding))
            reasons.push_back(ofItsArm(plan, finding));
    }
    if (tally.changedBuild) {
        const auto& [arm, now] = *tally.changedBuild;
        reasons.push_back({.code = FindingCode::BuildChanged,
                           .arm = arm,
                           .detail = describeChange(*tally.identity[arm], now)});
    }
    // What the wrong build wrote says nothing about the right one.
    for (const Finding& fault : findOutputReasons(plan, workload, tally)) {
        if (!tally.changedBuild && std::ranges::none_of(reasons, [&](const Finding& reason) {
                return isWrongLibrary(reason) && reason.concerns(fault.arm);
            }))
            reasons.push_back(ofItsArm(plan, fault));
    }
    std::ranges::move(findEvidenceReasons(plan, workload, tally), std::back_inserter(reasons));
    for (const MetricEntry& entry : workload.metrics) {
        const auto matches = [&](const Series& series) { return entry.matches(series.key, series.main); };
        if (tally.pairs > 0 && !entry.optional && !entry.isImplied && !entry.guard &&
            std::ranges::none_of(tally.series, matches))
            reasons.push_back(
                {.code = FindingCode::EntryMatchesNothing, .detail = entry.definedKey().label().trimmed()});
    }
    return reasons;
}

Finding describePostponed(const Plan& plan, const Workload& workload, const Tally& tally) {
    return describeFailure(plan, workload, *tally.postponed);
}

Findings findRunCaveats(const Plan& plan, const Workload& workload, const Tally& tally) {
    Findings caveats;
    for (const Contrast& arms : plan.arms.contrasts()) {
        if (isSameBuild(plan, workload, tally, arms))
            caveats.push_back(
                {.code = FindingCode::SameBuild, .subject = plan.arms.isOpenField() ? arms.subject : Arm()});
    }
    std::ranges::copy_if(findLibraryFindings(plan, tally), std::back_inserter(caveats),
                         std::not_fn(isWrongLibrary));
    if ((workload.outputsDeclared || workload.tolerance) && tally.pairs > 0 &&
        correctnessOf(plan, workload, tally) == Correctness::NotChecked)
        caveats.push_back({.code = FindingCode::NoOutputs, .detail = workload.outputs.join(", ")});
    if (workload.claim && outputsIdentical(plan, tally) == false)
        caveats.push_back({FindingCode::OutputsVouchedFor});
    if (workload.ignoresExitCode && tally.exitCodes.count > 0)
        caveats.push_back({.code = FindingCode::ExitIgnored,
                           .count = tally.exitCodes.count,
                           .detail = tally.exitCodes.detail});
    if (workload.arms[plan.arms.subject()].service.isKept && tally.pairs > 0)
        caveats.push_back({FindingCode::ServersKept});
    if (tally.truncatedRuns > 0)
        caveats.push_back({.code = FindingCode::LogTruncated, .count = tally.truncatedRuns});
    if (tally.runsWithLeftovers > 0)
        caveats.push_back({.code = FindingCode::Leftovers, .count = tally.runsWithLeftovers});
    if (tally.voided.count > tally.voidedInARow && !tally.postponed)
        caveats.push_back(
            {.code = FindingCode::PairsRepeated, .count = tally.voided.count, .detail = tally.voided.detail});
    if (const auto main = std::ranges::find_if(tally.series, &Series::main);
        workload.claim && main != tally.series.end()) {
        const Gate gate = workload.gateOf(main->key, true);
        const double allowed = gate.role == Role::Control && workload.claim->isRuntimeComparison
                                   ? runtimeControlLimit
                                   : defaultLimit(gate.role);
        if (!gate.decides() || gate.limit > allowed)
            caveats.push_back(
                {.code = FindingCode::LaxGate, .size = allowed, .limit = gate.decides() ? gate.limit : 0});
    }
    if (const std::optional<Finding> raised = findRaisedRisk(plan.pairs.fixed.has_value(), plan.method);
        raised && !tally.extensions.empty())
        caveats.push_back(*raised);
    addOmissionCaveat(plan, workload, tally, caveats);
    addBuildHostCaveat(plan, tally, caveats);
    if (memberOf(toJson(tally.system), "granted_cpus") == 1 && !plan.slurm.valueOf("--cpus-per-task"))
        caveats.push_back({FindingCode::OneCpu});
    addDeviceCaveats(plan, tally, caveats);
    return caveats;
}

std::optional<Finding> findRaisedRisk(bool hasFixedPairs, Method method) {
    if (!hasFixedPairs && method.holdsRiskBack())
        return std::nullopt;
    return Finding{
        .code = FindingCode::RiskRaised, .size = campaignRisk * (1 + reserveShare), .limit = campaignRisk};
}

Verdict verdictOf(const Findings& runReasons) {
    Verdict worst = Verdict::Measured;
    for (const Finding& reason : runReasons) {
        const bool isWrongAnswer =
            reason.code == FindingCode::CheckFailed || reason.code == FindingCode::OutputsDiffer ||
            reason.code == FindingCode::OutputsUnstable || reason.code == FindingCode::QualityFailed;
        if (reason.code == FindingCode::Unfinished)
            continue;
        worst =
            std::min(worst, isWrongAnswer ? Verdict::Rejected
                            : reason.code == FindingCode::TooFewPairs || reason.code == FindingCode::Skipped
                                ? Verdict::Inconclusive
                                : Verdict::Invalid);
    }
    return worst;
}

Verdict verdictOf(Findings runReasons, const Arm& subject) {
    std::erase_if(runReasons, [&](const Finding& reason) { return !reason.concerns(subject); });
    return verdictOf(runReasons);
}

} // namespace pairbench
