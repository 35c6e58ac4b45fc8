#include "model/campaign/foresight.h"

#include "model/evidence/hardware_claim.h"
#include "model/evidence/manifest_check.h"
#include "model/report/finding_wording.h"
#include "model/verdict/run_findings.h"

#include <QThread>

namespace pairbench {

namespace {

constexpr size_t mostProblems = 100;
constexpr size_t mostWarnings = 10;

bool isUnbuilt(const Plan& plan, const Arm& arm) {
    return plan.build.arms.contains(arm) && plan.build.arms.at(arm).folder.isEmpty();
}

PerArm<std::optional<BuildIdentity>> identitiesOf(const Workload& workload, const Preflight& ready) {
    return !workload.prepares() ? ready.identities.at(workload.id) : PerArm<std::optional<BuildIdentity>>();
}

std::vector<ManifestFault> faultsOf(const Workload& workload, const Plan& plan, const Preflight& ready) {
    const Claim& claim = *workload.claim;
    std::vector<RanBuild> runs;
    for (const Arm& arm : pairedArms) {
        if (const std::optional<BuildIdentity> identity = identitiesOf(workload, ready)[arm])
            runs.emplace_back(arm, *identity);
    }
    std::vector<ManifestFault> faults = findManifestFaults(claim.entry, runs);
    std::erase_if(faults, [&](const ManifestFault& fault) {
        return std::ranges::any_of(fault.fields,
                                   [&](const ManifestKey& field) { return isUnbuilt(plan, field.arm); });
    });
    std::ranges::move(findReportFaults(claim.entry, claim.reports), std::back_inserter(faults));
    for (const Arm& arm : pairedArms) {
        const QualityReport& report = claim.reports[arm];
        const Text fault = report.content.is_null() || isUnbuilt(plan, arm)
                               ? Text()
                               : findQualityFault(claim.entry, arm, report.content);
        if (!fault.isEmpty())
            faults.push_back(
                {"missing or failed numerical qualification", {{arm, BuildField::QualityReport}}, fault});
    }
    return faults;
}

// What one build left outside its tree, and the other took.
QString handedOver(const QString& fromTree, const QString& toTree) {
    const OutsideInputs taker = BuildSlot::holding(toTree).outsideInputs();
    for (const auto& [path, hash] : BuildSlot::holding(fromTree).outsideInputs().products) {
        if (taker.files.contains(path) && taker.files.at(path).state == hash)
            return path;
    }
    return {};
}

// Builds may well share what they fetch. It is their own program when it comes out the same.
QString sharedProduct(const Plan& plan, const Preflight& ready, const Contrast& arms) {
    const QString& one = plan.build.arms.at(arms.reference).folder;
    const QString& other = plan.build.arms.at(arms.subject).folder;
    const auto runsOneProgram = [&](const Workload& workload) {
        const std::optional<BuildIdentity>& first = ready.identities.at(workload.id)[arms.reference];
        const std::optional<BuildIdentity>& second = ready.identities.at(workload.id)[arms.subject];
        return first && second && !first->files.empty() && liesInside(first->files.begin()->first, one) &&
               first->sameContentAs(*second);
    };
    if (one == other || !std::ranges::all_of(plan.workloads, runsOneProgram))
        return {};
    return handedOver(one, other).isEmpty() ? handedOver(other, one) : handedOver(one, other);
}

} // namespace

Problems findManifestObstacles(const Plan& plan, const Preflight& ready) {
    Problems problems;
    const bool isOnGpu = ready.choice.candidates.empty() || ready.choice.candidates.front().isGpu();
    if (plan.device.attestIdle || !plan.device.waitForIdle.value_or(isOnGpu))
        problems.push_back(
            {Text::tr("a manifest needs the wait for an idle device (exclusive device use not established); "
                      "set “wait_for_idle: true”, without “attest_idle”"),
             plan.file, 0, "wait_for_idle"});
    if (!isOnGpu && ready.isInContainer && plan.device.strangerPercent <= 100.0 * QThread::idealThreadCount())
        problems.push_back({Text::tr("in a container, the CPU's other users cannot be seen (exclusive device "
                                     "use not established); start it with --pid=host"),
                            plan.file, 0, "manifest"});
    for (const Workload& workload : plan.workloads) {
        if (const int least = leastPairsToQualify(workload.claim->isRuntimeComparison);
            plan.pairs.fixed.value_or(least) < least)
            problems.push_back(
                {Text::tr("“%1” requires at least %2 process pairs to qualify").with(workload.id, least),
                 plan.file, 0, "pairs"});
        const auto isOther = [&](const DeviceInfo& device) {
            return namesOtherHardware(workload.claim->entry, device);
        };
        if (const std::vector<DeviceInfo>& devices = ready.choice.candidates;
            !devices.empty() && std::ranges::all_of(devices, isOther))
            problems.push_back(
                {Text::tr("it says “%1”, but the runs would be on %2; correct it, or choose that device")
                     .with(excerpt(workload.claim->entry.text(ComparisonField::Hardware)),
                           devices.front().label()),
                 plan.manifestFile, 0, workload.id + '.' + nameOf(ComparisonField::Hardware)});
        for (const ManifestFault& fault : faultsOf(workload, plan, ready)) {
            if (problems.size() < mostProblems)
                problems.push_back({Text::join({fault.reason, fault.hint}, ". "), plan.manifestFile, 0,
                                    workload.id + '.' + fault.paths()});
        }
    }
    return problems;
}

Problems findSharedBuilds(const Plan& plan, const Preflight& ready) {
    Problems problems;
    for (const auto& [arm, source] : plan.build.arms) {
        const auto usesTree = [&, arm = arm](const Workload& workload) {
            return workload.arms[arm].usesBuildFolder;
        };
        if (problems.empty() && !plan.isSweep() && std::ranges::none_of(plan.workloads, usesTree))
            problems.push_back(
                {Text::tr("no workload uses {build_dir}, so the %1 would not run its own build, but files "
                          "that the arms "
                          "share; start the command's path with it, or add cwd: \"{build_dir}\"")
                     .with(armNoun(arm)),
                 plan.file, plan.workloads.front().line, "workloads"});
    }
    QString shared;
    for (const auto& [arm, source] : plan.build.arms) {
        for (auto other = plan.build.arms.upper_bound(arm);
             other != plan.build.arms.end() && shared.isEmpty(); ++other)
            shared = sharedProduct(plan, ready, {arm, other->first});
    }
    if (!shared.isEmpty())
        problems.push_back(
            {Text::tr("two arms have the same program, since one build took %1 from a folder that it "
                      "shares with the other; have the build write only into {build_dir}")
                 .with(shared),
             plan.file, 0, "build"});
    return problems;
}

std::vector<Text> foreseeFailures(const Plan& plan, const Preflight& ready) {
    std::vector<Text> warnings;
    for (const Workload& workload : plan.workloads) {
        Tally unstarted(plan);
        unstarted.identity = identitiesOf(workload, ready);
        for (const Finding& reason : findRunReasons(plan, workload, unstarted)) {
            if (warnings.size() < mostWarnings)
                warnings.push_back(
                    Text::tr("%1 cannot pass. %2").with(workload.id, wordingOf(reason).full()));
        }
    }
    return warnings;
}

} // namespace pairbench
