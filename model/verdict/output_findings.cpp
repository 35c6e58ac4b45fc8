#include "model/verdict/output_findings.h"

namespace pairbench {
namespace {

// Among many arms each answers for its own; of two, the first fault says all.
Findings compareOutputs(const Plan& plan, const Tally& tally) {
    const OutputTally& outputs = tally.outputs;
    // Where the reference has given no output, nobody knows which of two that differ is right.
    const auto hasOutput = [&](const Arm& arm) { return outputs.first[arm].has_value(); };
    const bool hasYardstick = hasOutput(plan.arms.against()) || std::ranges::none_of(plan.arms, hasOutput);
    const Arm reference = hasYardstick ? plan.arms.against() : *std::ranges::find_if(plan.arms, hasOutput);
    const bool isOpen = plan.arms.isOpenField();
    Findings unstable;
    Findings differing;
    for (const Arm& arm : plan.arms) {
        if (!outputs.first[arm] || !outputs.first[reference])
            continue;
        const QString& deviation = isOpen ? outputs.deviation[arm] : outputs.firstDeviation;
        const QString file = firstDifference(*outputs.first[reference], *outputs.first[arm]);
        if (!outputs.unstable[arm].isEmpty())
            unstable.push_back({.code = FindingCode::OutputsUnstable,
                                .arm = arm,
                                .detail = outputs.unstable[arm],
                                .other = deviation});
        else if (!file.isEmpty() && (hasYardstick || differing.empty()))
            differing.push_back({.code = FindingCode::OutputsDiffer,
                                 .arm = isOpen && hasYardstick ? arm : Arm(),
                                 .detail = file,
                                 .other = deviation});
    }
    unstable.insert(unstable.end(), differing.begin(), differing.end());
    if (!isOpen && !unstable.empty())
        return {unstable.front()};
    return unstable;
}

// A ranking speaks only of the arms that are left in it.
bool outputsDiffer(const Plan& plan, const Tally& tally) {
    return std::ranges::any_of(compareOutputs(plan, tally), [&](const Finding& fault) {
        return !plan.arms.ranks() || tally.hasTooFewArms() || !tally.standing.failed.contains(fault.arm);
    });
}

bool hasCheck(const Plan& plan, const Workload& workload) {
    return !workload.arms[plan.arms.against()].check.empty();
}

} // namespace

Findings findOutputReasons(const Plan& plan, const Workload& workload, const Tally& tally) {
    return hasCheck(plan, workload) || workload.claim ? Findings() : compareOutputs(plan, tally);
}

Correctness correctnessOf(const Plan& plan, const Workload& workload, const Tally& tally) {
    const auto failsCheck = [](const auto& failure) { return failure.second.ending == Ending::CheckFailed; };
    if ((tally.failure && tally.failure->ending == Ending::CheckFailed) ||
        ((!plan.arms.ranks() || tally.hasTooFewArms()) && std::ranges::any_of(tally.armFailures, failsCheck)))
        return Correctness::CheckFailed;
    if (tally.pairs == 0)
        return Correctness::NotChecked;
    if (workload.claim)
        return Correctness::QualityReports;
    if (hasCheck(plan, workload))
        return Correctness::CheckPassed;
    if (outputsDiffer(plan, tally))
        return Correctness::OutputsDiffer;
    return tally.outputs.runsWithout > 0 ? Correctness::NotChecked
           : tally.outputs.largestError  ? Correctness::WithinTolerance
                                         : Correctness::Identical;
}

std::optional<bool> outputsIdentical(const Plan& plan, const Tally& tally) {
    if (tally.pairs == 0 || tally.outputs.runsWithout > 0)
        return std::nullopt;
    return !outputsDiffer(plan, tally) && !tally.outputs.largestError;
}

} // namespace pairbench
