#include "model/verdict/workload_judge.h"

#include "model/verdict/baseline_findings.h"
#include "model/verdict/build_findings.h"
#include "model/verdict/metric_caveats.h"
#include "model/verdict/noise_report.h"
#include "model/verdict/output_findings.h"
#include "model/verdict/qualification.h"
#include "model/verdict/repeats.h"
#include "model/verdict/run_findings.h"

namespace pairbench {
namespace {

constexpr int leastPairsForInterval = 3;
constexpr double campaignRisk = 0.05;

bool isPreciseTo(const MetricResult& metric, double percent) {
    return metric.interval && metric.interval->halfWidth() * 100 <= percent;
}

// Timings of a broken workload, of the wrong build or from a shared device prove nothing, in either
// direction.
std::optional<Verdict> verdictOverTimings(const WorkloadResult& result) {
    const auto has = [&](FindingCode code) {
        return std::ranges::count(result.reasons, code, &Finding::code) > 0;
    };
    if (result.stopReason == StopReason::Failure || has(FindingCode::WrongLibrary) ||
        has(FindingCode::EvidenceRefused) || has(FindingCode::NotExclusive))
        return Verdict::Invalid;
    return has(FindingCode::TooFewPairs) ? std::optional(Verdict::Inconclusive) : std::nullopt;
}

} // namespace

PairPolicy WorkloadJudge::pairPolicy() const {
    PairPolicy policy = m_plan.pairs;
    if (m_workload.claim) {
        policy.least = std::max(policy.least, leastPairsToQualify(m_workload.claim->isRuntimeComparison));
        policy.most = std::max(policy.most, policy.least);
    }
    return policy;
}

Gate WorkloadJudge::gateOf(const Series& series) const {
    return m_plan.isSweep() || m_plan.sameBuild ? Gate{Role::Info}
                                                : m_workload.gateOf(series.key, series.main);
}

JudgingTerms WorkloadJudge::terms(bool finished) const {
    const PairPolicy policy = pairPolicy();
    // Until a fixed number of pairs is reached, whoever watches is looking after every pair.
    const int first = !policy.fixed ? policy.least : m_tally.pairs >= *policy.fixed ? m_tally.pairs : 0;
    Looks looks{std::max(first, leastPairsForInterval)};
    looks.last = std::max({looks.first, policy.fixed.value_or(policy.most), m_tally.pairs});

    int gated = 0;
    int headline = 0;
    for (const Series& series : m_tally.series) {
        const bool decides = gateOf(series).decides();
        gated += decides ? 1 : 0;
        headline += decides || series.main ? 1 : 0;
    }
    const double share = campaignRisk / static_cast<double>(m_plan.workloads.size());
    return {m_plan.rule,
            looks,
            finished,
            share / std::max(gated, 1),
            share / 2 / std::max(headline, 1),
            m_plan.openingArm,
            m_plan.method};
}

std::optional<StopReason> WorkloadJudge::stopReason() const {
    const PairPolicy policy = pairPolicy();
    if (m_tally.failure || m_tally.changedBuild || m_tally.voidedInARow > m_plan.device.retries)
        return StopReason::Failure;
    if (policy.fixed)
        return m_tally.pairs >= *policy.fixed && !owesRepeats(m_plan, m_workload, m_tally)
                   ? std::optional(StopReason::FixedPairs)
                   : std::nullopt;
    if (m_tally.pairs < policy.least)
        return std::nullopt;
    if (const std::optional<StopReason> reason = stopReasonByEvidence())
        return reason;
    if (m_tally.pairs >= policy.most)
        return StopReason::MaxPairs;
    if (policy.maxSeconds && m_tally.elapsedSeconds >= *policy.maxSeconds)
        return StopReason::MaxSeconds;
    return std::nullopt;
}

std::optional<StopReason> WorkloadJudge::stopReasonByEvidence() const {
    if (verdictOf(findRunReasons(m_plan, m_workload, m_tally)) <= Verdict::Invalid)
        return StopReason::Decided;
    if (m_plan.sameBuild)
        return m_tally.pairs >= sameBuildPairs ? std::optional(StopReason::FixedPairs) : std::nullopt;

    const JudgingTerms judging = terms(false);
    const std::optional<double> precision = m_plan.pairs.precisionPercent;
    Verdict worst = Verdict::Measured;
    bool precise = true;
    bool canNarrow = false; // an interval that is still too wide
    for (const Series& series : m_tally.series) {
        const Gate gate = gateOf(series);
        if (!gate.decides() && !(series.main && precision))
            continue;
        const MetricResult metric = judgeMetric(series, gate, m_plan.arms, judging);
        worst = std::min(worst, metric.verdict);
        const bool isPrecise = !precision || !metric.costRatio || isPreciseTo(metric, *precision);
        precise = precise && isPrecise;
        canNarrow =
            canNarrow || ((!isPrecise || metric.verdict == Verdict::Inconclusive) && !isAtClock(metric));
    }
    if (worst == Verdict::Invalid || (worst != Verdict::Inconclusive && !precision))
        return StopReason::Decided;
    if (worst != Verdict::Inconclusive && precise)
        return StopReason::Precision;
    return canNarrow ? std::nullopt : std::optional(StopReason::Resolution);
}

std::vector<MetricResult> WorkloadJudge::judgeMetrics(bool finished) const {
    const JudgingTerms judging = terms(finished);
    const std::optional<double>& precision = m_plan.pairs.precisionPercent;
    std::vector<MetricResult> metrics;
    for (const Series& series : m_tally.series) {
        MetricResult& metric =
            metrics.emplace_back(judgeMetric(series, gateOf(series), m_plan.arms, judging));
        completeMetric(metric, judging);
        if (!metric.isHeadline())
            continue;
        std::ranges::move(findCaveats(metric, m_plan.arms), std::back_inserter(metric.caveats));
        if (m_plan.sameBuild)
            metric.noise = reportNoise(metric, m_workload.gateOf(series.key, series.main).limit, m_plan,
                                       m_tally.elapsedSeconds / m_tally.pairs);
        else if (finished && !m_plan.pairs.fixed && precision && metric.interval &&
                 metric.interval->low > 0 && !isPreciseTo(metric, *precision))
            metric.caveats.push_back({.code = FindingCode::PrecisionMissed,
                                      .metric = metric.key,
                                      .size = 1 + metric.interval->halfWidth(),
                                      .limit = 1 + *precision / 100});
    }
    std::ranges::stable_sort(metrics, {}, [](const MetricResult& metric) {
        return std::pair(!metric.gate.decides(), !metric.main);
    });
    return metrics;
}

int WorkloadJudge::expectedPairs(const WorkloadResult& result) const {
    const PairPolicy policy = pairPolicy();
    if (result.stopReason || policy.fixed)
        return result.stopReason ? result.pairs : std::max(*policy.fixed, result.pairs + 1);
    double pairs = m_plan.sameBuild ? sameBuildPairs : result.pairs + result.pairsNeeded.value_or(0);
    for (const MetricResult& metric : result.metrics) {
        if (policy.precisionPercent && metric.isHeadline() && metric.interval)
            pairs = std::max(pairs,
                             result.pairs *
                                 std::pow(metric.interval->halfWidth() * 100 / *policy.precisionPercent, 2));
    }
    if (policy.maxSeconds && result.elapsedSeconds > 0)
        pairs = std::min(pairs, std::ceil(*policy.maxSeconds / result.elapsedSeconds * result.pairs));
    return std::max({static_cast<int>(std::min<double>(pairs, policy.most)), policy.least, result.pairs + 1});
}

WorkloadResult WorkloadJudge::result() const {
    WorkloadResult result{.id = m_workload.id, .title = m_workload.title, .pairs = m_tally.pairs};
    result.uncountedRuns = m_tally.runs - m_tally.pairs * static_cast<int>(m_plan.arms.size());
    result.elapsedSeconds = m_tally.elapsedSeconds;
    result.stopReason = stopReason();
    result.identity = m_tally.identity;
    result.devices = m_tally.device.devices;
    result.nodes = m_tally.nodes;
    result.system = m_tally.system;
    result.correctness = correctnessOf(m_plan, m_workload, m_tally);
    result.largestOutputError = m_tally.outputs.largestError;
    if (m_workload.claim)
        result.contractObstacles = findContractObstacles(m_plan, m_workload, m_tally, result.isComplete());
    if (!m_plan.isSweep())
        result.differences = findDifferences(m_plan, m_workload, m_tally);
    result.outputsIdentical = outputsIdentical(m_plan, m_tally);
    result.reasons = findRunReasons(m_plan, m_workload, m_tally);
    result.caveats = findRunCaveats(m_plan, m_workload, m_tally);
    result.metrics = judgeMetrics(result.isComplete());

    if (const auto main = std::ranges::find_if(m_tally.series, &Series::main); main != m_tally.series.end())
        result.firstMainMetric = main->key;

    result.gridRow = m_workload.arms[m_plan.arms.back()].gridRow.fill();
    result.gridColumn = m_workload.arms[m_plan.arms.back()].gridColumn.fill();
    for (const auto& [key, found] : m_tally.omissions)
        result.omissions.push_back(found.second);
    applyRepeats(m_plan, m_tally, result);
    applyBaseline(m_plan, m_workload, result);
    for (MetricResult& metric : result.metrics)
        doubtGain(metric.costRatio, result.correctness, metric);

    const Verdict ofRuns = verdictOf(result.reasons);
    result.verdict = ofRuns;
    const std::optional<Verdict> overruled = verdictOverTimings(result);
    for (MetricResult& metric : result.metrics) {
        result.hasPrimary = result.hasPrimary || metric.gate.role == Role::Primary;
        if (overruled && metric.gate.decides()) {
            metric.verdict = *overruled;
            metric.reasons.clear();
            metric.pairsNeeded.reset();
        }
        result.verdict = std::min(result.verdict, metric.verdict);
        result.pairsNeeded = std::max(result.pairsNeeded, metric.pairsNeeded);
    }
    if (!result.stopReason) {
        result.verdict = std::min(ofRuns, Verdict::Inconclusive);
        result.reasons.push_back({.code = FindingCode::Unfinished, .count = result.pairs});
    }
    if (result.verdict != Verdict::Inconclusive) {
        // The verdict is known, so a metric that was still open is no reason for it.
        result.pairsNeeded.reset();
        for (MetricResult& metric : result.metrics)
            std::erase_if(metric.reasons,
                          [](const Finding& reason) { return reason.code == FindingCode::Undecided; });
    }
    result.expectedPairs = expectedPairs(result);
    result.geometricMean = geometricMeanOf({&result});
    return result;
}

} // namespace pairbench
