#include "model/verdict/output_findings.h"

namespace pairbench {
namespace {

std::optional<Finding> compareOutputs(const Plan& plan, const Tally& tally) {
    if (tally.pairs == 0)
        return std::nullopt;
    const OutputTally& outputs = tally.outputs;
    for (const Arm arm : plan.arms) {
        if (!outputs.unstable[arm].isEmpty())
            return Finding{.code = FindingCode::OutputsUnstable,
                           .arm = arm,
                           .detail = outputs.unstable[arm],
                           .other = outputs.deviation};
    }
    const QString file = firstDifference(*outputs.first[plan.arms.front()], *outputs.first[plan.arms.back()]);
    if (file.isEmpty())
        return std::nullopt;
    return Finding{.code = FindingCode::OutputsDiffer, .detail = file, .other = outputs.deviation};
}

bool hasCheck(const Plan& plan, const Workload& workload) {
    return !workload.arms[plan.arms.front()].check.empty();
}

} // namespace

std::optional<Finding> findOutputReason(const Plan& plan, const Workload& workload, const Tally& tally) {
    return hasCheck(plan, workload) || workload.claim ? std::nullopt : compareOutputs(plan, tally);
}

Correctness correctnessOf(const Plan& plan, const Workload& workload, const Tally& tally) {
    if (tally.failure && tally.failure->ending == Ending::CheckFailed)
        return Correctness::CheckFailed;
    if (tally.pairs == 0)
        return Correctness::NotChecked;
    if (workload.claim)
        return Correctness::QualityReports;
    if (hasCheck(plan, workload))
        return Correctness::CheckPassed;
    if (compareOutputs(plan, tally))
        return Correctness::OutputsDiffer;
    return tally.outputs.runsWithout > 0 ? Correctness::NotChecked
           : tally.outputs.largestError  ? Correctness::WithinTolerance
                                         : Correctness::Identical;
}

std::optional<bool> outputsIdentical(const Plan& plan, const Tally& tally) {
    if (tally.pairs == 0 || tally.outputs.runsWithout > 0)
        return std::nullopt;
    return !compareOutputs(plan, tally) && !tally.outputs.largestError;
}

} // namespace pairbench
