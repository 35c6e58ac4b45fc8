#include "model/verdict/run_findings.h"

namespace pairbench {
namespace {

Finding describeFailure(const RunRecord& run) {
    const FindingCode code = run.ending == Ending::CheckFailed     ? FindingCode::CheckFailed
                             : run.ending == Ending::NoMeasurement ? FindingCode::InvalidTiming
                             : run.ending == Ending::DeviceBusy    ? FindingCode::DeviceBusy
                                                                   : FindingCode::RunFailed;
    return {.code = code,
            .arm = run.slot.arm,
            .count = run.slot.warmup ? -1 : run.slot.pair,
            .detail = run.error};
}

std::optional<Finding> compareOutputs(const Plan& plan, const Tally& tally) {
    if (tally.pairs == 0)
        return std::nullopt;
    for (const Arm arm : plan.arms) {
        if (!tally.unstableOutput[arm].isEmpty())
            return Finding{
                .code = FindingCode::OutputsUnstable, .arm = arm, .detail = tally.unstableOutput[arm]};
    }
    const QString file =
        firstDifference(*tally.firstOutputs[plan.arms.front()], *tally.firstOutputs[plan.arms.back()]);
    return file.isEmpty() ? std::nullopt
                          : std::optional(Finding{.code = FindingCode::OutputsDiffer, .detail = file});
}

// The program's own path is left out: two copies of one file are one build.
bool runsAlike(const Workload& workload) {
    Invocation baseline = workload.arms[Arm::Baseline];
    const Invocation& candidate = workload.arms[Arm::Candidate];
    if (baseline.identity.size() == candidate.identity.size()) {
        for (size_t index = 0; index < baseline.identity.size(); ++index)
            std::ranges::replace(baseline.command, baseline.identity[index], candidate.identity[index]);
    }
    baseline.command.front() = candidate.command.front();
    baseline.identity = candidate.identity;
    baseline.check = candidate.check;
    baseline.report = candidate.report;
    return baseline == candidate;
}

void addDeviceCaveats(const Plan& plan, const DeviceTally& device, Findings& caveats) {
    if (device.disturbed.count > 0)
        caveats.push_back({.code = FindingCode::DisturbedRuns,
                           .count = device.disturbed.count,
                           .detail = device.disturbed.detail});
    if (device.unknown.count > 0)
        caveats.push_back({.code = FindingCode::ExclusivityUnknown,
                           .count = device.unknown.count,
                           .detail = device.unknown.detail});
    if (device.attested)
        caveats.push_back({FindingCode::IdleAttested});

    const auto armsWith = [&](const PerArm<int>& counts) {
        std::vector<Arm> arms;
        std::ranges::copy_if(plan.arms, std::back_inserter(arms), [&](Arm arm) { return counts[arm] > 0; });
        return arms;
    };
    if (const std::vector<Arm> arms = armsWith(device.throttled); arms.size() == 1)
        caveats.push_back(
            {.code = FindingCode::Throttled, .arm = arms[0], .count = device.throttled[arms[0]]});
    else if (arms.size() == 2)
        caveats.push_back(
            {.code = FindingCode::Throttled, .count = device.throttled[arms[0]] + device.throttled[arms[1]]});
    // A cap that both arms meet is the card's normal state under load.
    if (const std::vector<Arm> arms = armsWith(device.powerCapped); arms.size() == 1 && !plan.isSweep())
        caveats.push_back({.code = FindingCode::PowerCapped, .arm = arms[0]});
    for (const Arm arm : armsWith(device.withoutActivity))
        caveats.push_back(
            {.code = FindingCode::NoGpuActivity, .arm = arm, .count = device.withoutActivity[arm]});
    if (device.onGpu > 0 && device.unobserved == device.onGpu)
        caveats.push_back({FindingCode::GpuUnobserved});
}

} // namespace

Findings findRunReasons(const Plan& plan, const Workload& workload, const Tally& tally) {
    Findings reasons;
    if (tally.failure)
        reasons.push_back(describeFailure(*tally.failure));
    if (tally.voidedInARow > plan.device.retries)
        reasons.push_back(
            {.code = tally.lastVoidedByHeat ? FindingCode::AlwaysThrottled : FindingCode::AlwaysDisturbed,
             .count = tally.voidedInARow,
             .detail = tally.voided.detail});
    if (tally.changedBuild)
        reasons.push_back({.code = FindingCode::BuildChanged, .arm = *tally.changedBuild});
    else if (const auto outputs = compareOutputs(plan, tally);
             outputs && workload.arms[plan.arms.front()].check.empty())
        reasons.push_back(*outputs);
    for (const MetricEntry& entry : workload.metrics) {
        const auto matches = [&](const Series& series) { return entry.matches(series.key, series.main); };
        if (tally.pairs > 0 && std::ranges::none_of(tally.series, matches))
            reasons.push_back(
                {.code = FindingCode::EntryMatchesNothing, .detail = entry.definedKey().label().trimmed()});
    }
    return reasons;
}

Findings findRunCaveats(const Plan& plan, const Workload& workload, const Tally& tally) {
    Findings caveats;
    const auto& baseline = tally.identity[Arm::Baseline];
    const auto& candidate = tally.identity[Arm::Candidate];
    if (!plan.sameBuild && baseline && candidate && !baseline->binarySha256.isEmpty() &&
        baseline->sameContentAs(*candidate) && runsAlike(workload))
        caveats.push_back({FindingCode::SameBuild});
    if (workload.outputsDeclared && tally.pairs > 0 && !outputsIdentical(plan, tally))
        caveats.push_back({.code = FindingCode::NoOutputs, .detail = workload.outputs.join(", ")});
    if (tally.truncatedRuns > 0)
        caveats.push_back({.code = FindingCode::LogTruncated, .count = tally.truncatedRuns});
    if (tally.runsWithLeftovers > 0)
        caveats.push_back({.code = FindingCode::Leftovers, .count = tally.runsWithLeftovers});
    if (tally.voided.count > tally.voidedInARow)
        caveats.push_back(
            {.code = FindingCode::PairsRepeated, .count = tally.voided.count, .detail = tally.voided.detail});
    addDeviceCaveats(plan, tally.device, caveats);
    return caveats;
}

Verdict verdictOf(const Findings& runReasons) {
    Verdict worst = Verdict::Measured;
    for (const Finding& reason : runReasons) {
        const bool isWrongAnswer = reason.code == FindingCode::CheckFailed ||
                                   reason.code == FindingCode::OutputsDiffer ||
                                   reason.code == FindingCode::OutputsUnstable;
        worst = std::min(worst, isWrongAnswer ? Verdict::Rejected : Verdict::Invalid);
    }
    return worst;
}

std::optional<bool> outputsIdentical(const Plan& plan, const Tally& tally) {
    if (compareOutputs(plan, tally))
        return false;
    return tally.pairs > 0 && !tally.firstOutputs[plan.arms.front()]->empty() ? std::optional(true)
                                                                              : std::nullopt;
}

} // namespace pairbench
