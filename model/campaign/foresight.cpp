#include "model/campaign/foresight.h"

#include "model/evidence/manifest_check.h"
#include "model/report/finding_wording.h"
#include "model/verdict/run_findings.h"

namespace pairbench {

namespace {

constexpr size_t mostProblems = 100;
constexpr size_t mostWarnings = 10;

bool isUnbuilt(const Plan& plan, Arm arm) {
    return plan.build.arms.contains(arm) && plan.build.arms.at(arm).folder.isEmpty();
}

PerArm<std::optional<BuildIdentity>> identitiesOf(const Workload& workload, const Plan& plan,
                                                  const Preflight& ready) {
    const bool isInPlace = workload.arms[plan.arms.front()].prepare.empty();
    return isInPlace ? ready.identities.at(workload.id) : PerArm<std::optional<BuildIdentity>>();
}

std::vector<ManifestFault> faultsOf(const Workload& workload, const Plan& plan, const Preflight& ready) {
    const Claim& claim = *workload.claim;
    Json runs = Json::array();
    for (const Arm arm : pairedArms) {
        if (const std::optional<BuildIdentity> identity = identitiesOf(workload, plan, ready)[arm]) {
            runs.push_back(toJson(*identity));
            runs.back()["arm"] = nameOf(arm);
        }
    }
    std::vector<ManifestFault> faults = findManifestFaults(claim.entry, runs);
    std::erase_if(faults, [&](const ManifestFault& fault) {
        return std::ranges::any_of(pairedArms, [&](Arm arm) {
            return isUnbuilt(plan, arm) && fault.fields.join(' ').contains(nameOf(arm) + '.');
        });
    });
    std::ranges::move(findReportFaults(claim.entry, claim.reports), std::back_inserter(faults));
    for (const Arm arm : pairedArms) {
        const QualityReport& report = claim.reports[arm];
        const Text fault = report.content.is_null() || isUnbuilt(plan, arm)
                               ? Text()
                               : findQualityFault(claim.entry, arm, report.content);
        if (!fault.isEmpty())
            faults.push_back(
                {"missing or failed numerical qualification", {nameOf(arm) + ".quality_report"}, fault});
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

} // namespace

Problems findManifestObstacles(const Plan& plan, const Preflight& ready) {
    Problems problems;
    const bool isOnGpu = ready.choice.candidates.empty() || ready.choice.candidates.front().isGpu();
    if (plan.device.attestIdle || !plan.device.waitForIdle.value_or(isOnGpu))
        problems.push_back(
            {Text::tr("a manifest needs the wait for an idle device (exclusive device use not established); "
                      "set “wait_for_idle: true”, without “attest_idle”"),
             plan.file, 0, "wait_for_idle"});
    for (const Workload& workload : plan.workloads) {
        if (const int least = leastPairsToQualify(workload.claim->isRuntimeComparison);
            plan.pairs.fixed.value_or(least) < least)
            problems.push_back(
                {Text::tr("“%1” requires at least %2 process pairs to qualify").with(workload.id, least),
                 plan.file, 0, "pairs"});
        for (const ManifestFault& fault : faultsOf(workload, plan, ready)) {
            if (problems.size() < mostProblems)
                problems.push_back({Text::join({fault.reason, fault.hint}, ". "), plan.manifestFile, 0,
                                    workload.id + '.' + fault.fields.join(", ")});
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
                     .with(armName(arm)),
                 plan.file, plan.workloads.front().line, "workloads"});
    }
    if (plan.build.arms.size() != 2 || isUnbuilt(plan, Arm::Baseline))
        return problems;
    const QString& one = plan.build.arms.at(Arm::Baseline).folder;
    const QString& other = plan.build.arms.at(Arm::Candidate).folder;
    // Builds may well share what they fetch. It is their own program when it comes out the same.
    const auto runsOneProgram = [&](const Workload& workload) {
        const auto& identities = ready.identities.at(workload.id);
        const std::optional<BuildIdentity>& baseline = identities[Arm::Baseline];
        return baseline && identities[Arm::Candidate] && !baseline->files.empty() &&
               liesInside(baseline->files.begin()->first, one) &&
               baseline->sameContentAs(*identities[Arm::Candidate]);
    };
    const QString shared = one == other || !std::ranges::all_of(plan.workloads, runsOneProgram) ? QString()
                           : handedOver(one, other).isEmpty() ? handedOver(other, one)
                                                              : handedOver(one, other);
    if (!shared.isEmpty())
        problems.push_back(
            {Text::tr("both arms have the same program, since one build took %1 from a folder that it "
                      "shares with the other; have the build write only into {build_dir}")
                 .with(shared),
             plan.file, 0, "build"});
    return problems;
}

std::vector<Text> foreseeFailures(const Plan& plan, const Preflight& ready) {
    std::vector<Text> warnings;
    for (const Workload& workload : plan.workloads) {
        Tally unstarted(plan);
        unstarted.identity = identitiesOf(workload, plan, ready);
        for (const Finding& reason : findRunReasons(plan, workload, unstarted)) {
            if (warnings.size() < mostWarnings)
                warnings.push_back(
                    Text::tr("%1 cannot pass. %2").with(workload.id, wordingOf(reason).full()));
        }
    }
    return warnings;
}

} // namespace pairbench
