#include "model/verdict/workload_judge.h"

#include "model/verdict/advice.h"
#include "model/verdict/baseline_findings.h"
#include "model/verdict/build_findings.h"
#include "model/verdict/metric_caveats.h"
#include "model/verdict/metric_judge.h"
#include "model/verdict/noise_report.h"
#include "model/verdict/output_findings.h"
#include "model/verdict/qualification.h"
#include "model/verdict/repeats.h"
#include "model/verdict/run_findings.h"
#include "model/verdict/stopping.h"

#include <algorithm>

namespace pairbench {
namespace {

// Timings of a broken workload, of the wrong build or from a shared device prove nothing, in either
// direction.
std::optional<Verdict> verdictOverTimings(const WorkloadResult& result, const Tally& tally,
                                          const Arm& subject) {
    // An arm that was judged before a run failed keeps its verdict, and so does not share the workload's.
    const bool isSpared =
        result.arms.isOpenField() && !tally.changedBuild &&
        (subject ? tally.standing.judged.contains(subject) : !tally.standing.judged.empty());
    const auto has = [&](FindingCode code) {
        return std::ranges::any_of(result.reasons, [&](const Finding& reason) {
            return reason.code == code && reason.concerns(subject);
        });
    };
    if ((result.stopReason == StopReason::Failure && !isSpared) || result.failedArms.contains(subject) ||
        has(FindingCode::WrongLibrary) || has(FindingCode::EvidenceRefused) || has(FindingCode::NotExclusive))
        return Verdict::Invalid;
    return has(FindingCode::TooFewPairs) ? std::optional(Verdict::Inconclusive) : std::nullopt;
}

int expectedPairs(const Evidence& evidence, const WorkloadResult& result) {
    const PairPolicy policy = evidence.pairPolicy();
    if (policy.enoughSeconds && !result.stopReason && result.elapsedSeconds > 0) {
        const double fitting =
            std::min<double>(*policy.enoughSeconds / result.elapsedSeconds * result.pairs, *policy.fixed);
        return std::max({static_cast<int>(fitting), policy.least, result.pairs + 1});
    }
    if (result.stopReason || policy.fixed)
        return result.stopReason ? result.pairs : std::max(*policy.fixed, result.pairs + 1);
    double pairs = evidence.plan.sameBuild ? sameBuildPairs : result.pairs + result.pairsNeeded.value_or(0);
    for (const MetricResult& metric : result.metrics) {
        for (const ContrastResult& contrast : metric.contrasts) {
            if (policy.precisionPercent && metric.isHeadline() && contrast.interval)
                pairs = std::max(
                    pairs, contrast.pairs() *
                               std::pow(contrast.interval->halfWidth() * 100 / *policy.precisionPercent, 2));
        }
    }
    if (policy.maxSeconds && result.elapsedSeconds > 0)
        pairs = std::min(pairs, std::ceil(*policy.maxSeconds / result.elapsedSeconds * result.pairs));
    return std::max({static_cast<int>(std::min<double>(pairs, policy.most)), policy.least, result.pairs + 1});
}

WorkloadResult describeRuns(const Evidence& evidence) {
    const auto& [plan, workload, tally] = evidence;
    WorkloadResult result{.id = workload.id,
                          .title = workload.title,
                          .arms = plan.arms,
                          .reference = referenceOf(plan, tally),
                          .failedArms = tally.standing.failed,
                          .pairs = tally.pairs};
    for (const Arm& arm : plan.arms)
        result.countedRuns[arm] = tally.roundsOf(arm);
    result.extensions = static_cast<int>(tally.extensions.size());
    result.uncountedRuns = tally.runs - tally.countedRuns;
    result.elapsedSeconds = tally.elapsedSeconds;
    result.stopReason = stopReasonOf(evidence);
    result.identity = tally.identity;
    result.devices = tally.device.devices;
    result.nodes = tally.nodes;
    result.system = tally.system;
    result.wasUndisturbed =
        tally.pairs > 0 &&
        tally.device.disturbed.count + tally.device.unknown.count + tally.device.background.count == 0 &&
        !tally.device.devices.isEmpty();
    result.correctness = correctnessOf(plan, workload, tally);
    result.largestOutputError = tally.outputs.largestError;
    if (workload.claim)
        result.contractObstacles = findContractObstacles(plan, workload, tally, result.isComplete());
    if (!plan.isSweep())
        result.differences = findDifferences(plan, workload, tally);
    result.outputsIdentical = outputsIdentical(plan, tally);
    result.reasons = findRunReasons(plan, workload, tally);
    // A ranking goes on without an arm that fails, so that is no reason against the rest.
    if (plan.arms.ranks() && !tally.hasTooFewArms()) {
        std::ranges::copy_if(result.reasons, std::back_inserter(result.caveats),
                             [](const Finding& reason) { return static_cast<bool>(reason.subject); });
        std::erase_if(result.reasons,
                      [](const Finding& reason) { return static_cast<bool>(reason.subject); });
    }
    std::ranges::move(findRunCaveats(plan, workload, tally), std::back_inserter(result.caveats));
    if (const auto main = std::ranges::find_if(tally.series, &Series::main); main != tally.series.end())
        result.firstMainMetric = main->key;
    result.gridRow = workload.arms[plan.arms.subject()].gridRow.fill();
    result.gridColumn = workload.arms[plan.arms.subject()].gridColumn.fill();
    for (const auto& [key, found] : tally.omissions) {
        if (result.omissions.empty() || result.omissions.back() != found.second)
            result.omissions.push_back(found.second);
    }
    return result;
}

void settle(const WorkloadResult& result, const Tally& tally, MetricResult& metric) {
    for (ContrastResult& contrast : metric.contrasts) {
        if (const std::optional<Finding> doubt = doubtGain(contrast.costRatio, result.correctness, metric))
            contrast.caveats.push_back(*doubt);
        if (const auto overruled = verdictOverTimings(result, tally, contrast.arms.subject);
            overruled && metric.isGated()) {
            contrast.verdict = *overruled;
            contrast.reasons.clear();
            contrast.pairsNeeded.reset();
        }
        for (Findings* findings : {&contrast.reasons, &contrast.caveats}) {
            for (Finding& finding : *findings)
                finding.subject = result.arms.isOpenField() ? contrast.arms.subject : Arm();
        }
        metric.verdict = std::min(metric.verdict, contrast.verdict);
    }
    if (const auto overruled = verdictOverTimings(result, tally, {}); overruled && metric.isGated()) {
        metric.verdict = *overruled;
        metric.reasons.clear();
    }
    if (verdictOf(result.reasons) <= Verdict::Invalid) // no winner is named on such runs
        metric.ranking.reset();
}

// Once an arm's verdict is known, a metric that was still open is no reason for it.
void dropMootReasons(WorkloadResult& result) {
    PerArm<Verdict> ofArm;
    for (const Arm& arm : result.arms) {
        ofArm[arm] = verdictOf(result.reasons, arm);
        for (const MetricResult& metric : result.metrics)
            ofArm[arm] = std::min(ofArm[arm], metric.contrastOf(arm) ? metric.contrastOf(arm)->verdict
                                                                     : Verdict::Measured);
    }
    for (MetricResult& metric : result.metrics) {
        if (result.verdict != Verdict::Inconclusive)
            std::erase_if(metric.reasons,
                          [](const Finding& reason) { return reason.code == FindingCode::NoClearBest; });
        for (ContrastResult& contrast : metric.contrasts) {
            if (ofArm[contrast.arms.subject] != Verdict::Inconclusive)
                std::erase_if(contrast.reasons,
                              [](const Finding& reason) { return reason.code == FindingCode::Undecided; });
        }
    }
}

void tellFindingsTheirSetting(const Plan& plan, WorkloadResult& result) {
    const bool lacksPlanFile = plan.comparesCommands() && plan.file.isEmpty();
    const auto tell = [&](auto& owner, Better better) {
        for (Findings* findings : {&owner.reasons, &owner.caveats}) {
            for (Finding& finding : *findings) {
                finding.better = better;
                finding.lacksPlanFile = lacksPlanFile;
            }
        }
    };
    tell(result, Better::Lower);
    for (MetricResult& metric : result.metrics) {
        tell(metric, metric.better);
        for (ContrastResult& contrast : metric.contrasts)
            tell(contrast, metric.better);
    }
}

} // namespace

WorkloadResult judgeWorkload(const Evidence& evidence) {
    const auto& [plan, workload, tally] = evidence;
    WorkloadResult result = describeRuns(evidence);
    const JudgingTerms terms = evidence.terms(result.isComplete());
    for (const Series& series : tally.series)
        result.metrics.push_back(judgeMetric(evidence, series, terms));
    std::ranges::stable_sort(result.metrics, {}, [](const MetricResult& metric) {
        return std::tuple(!metric.isGated(), !metric.isHeadline(), !metric.main);
    });
    applyRepeats(plan, tally, result);
    applyBaseline(plan, workload, result);

    const Verdict ofRuns = verdictOf(result.reasons);
    result.verdict = ofRuns;
    for (MetricResult& metric : result.metrics) {
        settle(result, tally, metric);
        result.hasPrimary = result.hasPrimary || metric.gate.role == Role::Primary;
        result.verdict = std::min(result.verdict, metric.verdict);
        result.pairsNeeded = std::max(result.pairsNeeded, metric.pairsNeeded());
    }
    const auto isRanked = [](const MetricResult& metric) { return metric.ranking.has_value(); };
    if (plan.arms.ranks() && result.stopReason && result.verdict == Verdict::Measured &&
        std::ranges::none_of(result.metrics, isRanked)) {
        result.verdict = Verdict::Invalid;
        result.reasons.push_back({FindingCode::NothingRanked});
    }
    if (!result.stopReason) {
        result.verdict = std::min(ofRuns, Verdict::Inconclusive);
        result.reasons.push_back({.code = FindingCode::Unfinished, .count = result.pairs});
    }
    if (result.verdict != Verdict::Inconclusive)
        result.pairsNeeded.reset();
    if (plan.arms.ranks() || !(plan.method.judgesCasesApart() || evidence.isExtended()) ||
        ofRuns <= Verdict::Invalid)
        dropMootReasons(result);
    addAdvice(evidence, result);
    if (tally.postponed && !result.stopReason)
        result.reasons.insert(result.reasons.begin(), describePostponed(plan, workload, tally));
    tellFindingsTheirSetting(plan, result);
    result.expectedPairs = expectedPairs(evidence, result);
    result.geometricMean = geometricMeanOf({&result});
    return result;
}

WorkloadResult skippedWorkload(const Evidence& evidence, const QString& failed) {
    WorkloadResult result = describeRuns(evidence);
    result.stopReason = StopReason::Skipped;
    result.reasons = {{.code = FindingCode::Skipped, .detail = failed}};
    result.caveats.clear();
    return result;
}

} // namespace pairbench
