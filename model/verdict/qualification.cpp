#include "model/verdict/qualification.h"

#include "model/evidence/manifest_check.h"
#include "model/verdict/build_findings.h"
#include "model/verdict/contract.h"

namespace pairbench {
namespace {

Finding refusal(const QString& reason, const QString& detail = {}) {
    return {.code = FindingCode::EvidenceRefused, .detail = detail, .other = reason};
}

// Each distinct build that ran stands for all its runs.
std::vector<RanBuild> buildsThatRan(const Tally& tally) {
    std::vector<RanBuild> runs;
    for (const Arm& arm : pairedArms) {
        if (tally.identity[arm])
            runs.emplace_back(arm, *tally.identity[arm]);
    }
    if (tally.changedBuild)
        runs.emplace_back(tally.changedBuild->first, tally.changedBuild->second);
    return runs;
}

std::optional<Finding> findRefusal(const Claim& claim, const Tally& tally) {
    std::vector<ManifestFault> faults = findManifestFaults(claim.entry, buildsThatRan(tally));
    if (faults.empty())
        faults = findReportFaults(claim.entry, claim.reports);
    if (faults.empty())
        return std::nullopt;
    return refusal(faults.front().reason, faults.front().paths() + ": " + faults.front().hint.english());
}

Findings recordedFindings(const QStringList& reasons) {
    Findings findings;
    for (const QString& reason : reasons) {
        if (reason == contractReasons::failedQuality)
            findings.push_back(
                {.code = FindingCode::QualityFailed, .detail = "so the campaign's own summary says"});
        else if (!reason.startsWith("requires at least")) // the number of pairs says that again
            findings.push_back(refusal(reason));
    }
    return findings;
}

Findings findUnmetConditions(const Claim& claim, const Tally& tally) {
    Findings reasons;
    for (const Arm& arm : pairedArms) {
        const Text fault = findQualityFault(claim.entry, arm, claim.reports[arm].content);
        if (!fault.isEmpty())
            reasons.push_back({.code = FindingCode::QualityFailed, .arm = arm, .detail = fault.english()});
    }
    const int contended =
        tally.device.notExclusive + (tally.failure && !tally.failure->observed.uncontended ? 1 : 0);
    if (contended > 0)
        reasons.push_back({.code = FindingCode::NotExclusive, .count = contended});
    return reasons;
}

} // namespace

Findings findEvidenceReasons(const Plan& plan, const Workload& workload, const Tally& tally) {
    if (!workload.claim)
        return {};
    const Claim& claim = *workload.claim;
    if (const std::optional<Finding> refused =
            claim.recordedReasons ? std::nullopt : findRefusal(claim, tally))
        return {*refused};
    Findings reasons =
        claim.recordedReasons ? recordedFindings(*claim.recordedReasons) : findUnmetConditions(claim, tally);
    if (const int least = leastPairsToQualify(claim.isRuntimeComparison);
        plan.pairs.fixed.value_or(least) < least && tally.extensions.empty())
        reasons.push_back({.code = FindingCode::TooFewPairs, .count = *plan.pairs.fixed, .total = least});
    return reasons;
}

QStringList findContractObstacles(const Plan& plan, const Workload& workload, const Tally& tally,
                                  bool complete) {
    if (workload.claim->recordedReasons)
        return *workload.claim->recordedReasons;
    QStringList obstacles;
    for (const Finding& reason : findEvidenceReasons(plan, workload, tally)) {
        if (reason.code == FindingCode::EvidenceRefused)
            return {reason.other};
        obstacles << (reason.code == FindingCode::QualityFailed ? contractReasons::failedQuality
                      : reason.code == FindingCode::NotExclusive
                          ? contractReasons::notExclusive
                          : contractReasons::tooFewPairs(reason.total));
    }
    for (const Finding& finding : findLibraryFindings(plan, tally)) {
        if (finding.code == FindingCode::WrongLibrary)
            return {librariesMismatchReason(finding.arm)};
    }
    const std::optional<RunRecord>& failed = tally.failure;
    if (failed && failed->ending == Ending::CheckFailed)
        obstacles << contractReasons::failedQuality;
    else if (failed)
        obstacles << contractReasons::failedExecution << contractReasons::invalidTiming;
    const bool failedLast = failed && !failed->slot.warmup && failed->slot.pair + 1 == plan.pairs.fixed &&
                            failed->slot.arm == plan.armOrder(failed->slot.pair).back();
    if (!complete && !failedLast)
        obstacles << contractReasons::incompletePairs;
    obstacles.sort();
    obstacles.removeDuplicates();
    return obstacles;
}

} // namespace pairbench
