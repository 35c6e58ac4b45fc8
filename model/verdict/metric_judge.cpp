#include "model/verdict/metric_judge.h"

#include "model/statistics/descriptive.h"
#include "model/verdict/metric_caveats.h"
#include "model/verdict/noise_report.h"
#include "model/verdict/race_judge.h"
#include "model/verdict/value_limits.h"

namespace pairbench {
namespace {

void addCaveats(const Evidence& evidence, const MetricResult& metric, ContrastResult& contrast,
                bool finished) {
    std::ranges::move(findCaveats(metric, contrast), std::back_inserter(contrast.caveats));
    const PairPolicy& policy = evidence.plan.pairs;
    if (finished && !policy.fixed && !evidence.plan.sameBuild && policy.precisionPercent &&
        contrast.interval && contrast.interval->low > 0 && !isPreciseTo(contrast, *policy.precisionPercent))
        contrast.caveats.push_back({.code = FindingCode::PrecisionMissed,
                                    .metric = metric.key,
                                    .size = 1 + contrast.interval->halfWidth(),
                                    .limit = 1 + *policy.precisionPercent / 100});
}

void noteGaps(const Findings& gaps, MetricResult& metric) {
    if (metric.gate.decides() && !gaps.empty()) {
        metric.verdict = Verdict::Invalid;
        metric.reasons = gaps;
    } else if (metric.main) {
        metric.caveats = gaps;
    }
}

// What stood in for a ratio to zero has served the verdict, and must not pass for a measurement.
void dropStandIns(ContrastResult& contrast, const MetricResult& metric) {
    if (!contrast.crossesZero)
        return;
    for (Finding& reason : contrast.reasons) {
        if (reason.code == FindingCode::LimitMissed)
            reason = {.code = FindingCode::RoseFromZero,
                      .metric = metric.key,
                      .size = metric.median[contrast.arms.subject].value_or(0),
                      .limit = metric.median[contrast.arms.reference].value_or(0),
                      .detail = metric.unit};
    }
    for (std::optional<double>& ratio : contrast.pairedRatios)
        ratio = ratio == beyondRatios || ratio == 1 / beyondRatios ? std::nullopt : ratio;
    contrast.costRatio.reset();
    contrast.interval.reset();
    contrast.changeInterval.reset();
}

// `result` is a contrast, or the metric of a sweep.
void addLimits(const LimitsResult& limits, const MetricResult& metric, auto& result) {
    if (limits.verdict == Verdict::Invalid && result.verdict == Verdict::Invalid)
        return;
    if (!metric.isNew || limits.verdict != Verdict::Accepted)
        result.verdict = std::min(result.verdict, limits.verdict);
    result.reasons.insert(result.reasons.begin(), limits.reasons.begin(), limits.reasons.end());
    if (result.verdict != Verdict::Inconclusive)
        std::erase_if(result.reasons, [](const Finding& reason) {
            return reason.code == FindingCode::Undecided || reason.code == FindingCode::ValueUndecided ||
                   reason.code == FindingCode::CoarseClock;
        });
}

void holdToGate(const Evidence& evidence, const Series& series, const JudgingTerms& terms,
                MetricResult& metric) {
    for (const Contrast& arms : evidence.plan.arms.contrasts()) {
        if (!evidence.hasCase(series, arms))
            continue;
        ContrastResult contrast = judgeContrast(series, arms, metric.gate, evidence.tally, terms);
        if (metric.isHeadline())
            completeContrast(contrast, metric, terms);
        dropStandIns(contrast, metric);
        if (metric.isHeadline())
            addCaveats(evidence, metric, contrast, terms.finished);
        if (metric.isNew)
            std::erase_if(contrast.caveats, [&](const Finding& gap) { return gap.arm == arms.reference; });
        const LimitsResult limits = judgeValueLimits(evidence, series, arms.subject, terms);
        addLimits(limits, metric, contrast);
        contrast.pairsNeeded = contrast.verdict == Verdict::Inconclusive
                                   ? std::max(contrast.pairsNeeded, limits.pairsNeeded)
                                   : std::nullopt;
        metric.contrasts.push_back(std::move(contrast));
    }
    if (evidence.plan.sameBuild && metric.isHeadline())
        metric.noise = reportNoise(metric.first(), evidence.workload.gateOf(series.key, series.main).limit,
                                   evidence.plan, evidence.tally.elapsedSeconds / evidence.tally.pairs);
}

void rankArms(const Evidence& evidence, const Series& series, const JudgingTerms& terms,
              MetricResult& metric) {
    const Standing& standing = evidence.tally.standing;
    const std::vector<Arm> sound = evidence.tally.soundArms();
    if (evidence.hasCase(series, sound) && !metric.isNew)
        noteGaps(findGaps(series, sound, metric.gate, evidence.tally), metric);
    const std::optional<RaceJudge> judge = RaceJudge::of(evidence, series, terms);
    const Race race = standing.races.contains(series.key) ? standing.races.at(series.key) : Race();
    if (judge)
        metric.ranking = judge->rank(race);

    const Arm reference = referenceOf(evidence.plan, evidence.tally);
    for (const Arm& arm : sound) {
        if (arm == reference)
            continue;
        const JudgingTerms& own = judge ? judge->terms() : terms;
        ContrastResult contrast =
            judgeContrast(series, {reference, arm},
                          {.role = Role::Info, .allowsZero = metric.gate.allowsZero}, evidence.tally, own);
        contrast.caveats.clear(); // the gaps, which the metric has
        if (metric.isHeadline())
            completeContrast(contrast, metric, own);
        dropStandIns(contrast, metric);
        // Patterns in the runs of those that are far behind change no answer.
        if (judge &&
            (!race.beatenBy.contains(arm) || (metric.ranking->lead && metric.ranking->lead->over == arm)))
            addCaveats(evidence, metric, contrast, terms.finished && !evidence.tally.standing.end);
        metric.contrasts.push_back(std::move(contrast));
    }
    if (!judge || race.isSettled)
        return;
    metric.verdict = Verdict::Inconclusive;
    if (terms.finished)
        metric.reasons.push_back({.code = FindingCode::NoClearBest,
                                  .metric = metric.key,
                                  .limit = metric.ranking->tieLimit,
                                  .count = judge->isAtClock(race) ? 0 : *metric.ranking->roundsNeeded,
                                  .total = series.pairs,
                                  .detail = metric.ranking->contenders().join(", ")});
}

} // namespace

Arm referenceOf(const Plan& plan, const Tally& tally) {
    const std::vector<Arm> sound = tally.soundArms();
    return sound.empty() || !tally.standing.failed.contains(plan.arms.against()) ? plan.arms.against()
                                                                                 : sound.front();
}

MetricResult judgeMetric(const Evidence& evidence, const Series& series, const JudgingTerms& terms) {
    const Lineup& arms = evidence.plan.arms;
    MetricResult metric{
        series.key,    series.unit, series.better,  series.main,        evidence.gateOf(series),
        series.values, {},          series.samples, series.hasDirection};
    metric.limits = evidence.valueLimitsOf(series);
    metric.isNew = evidence.isNew(series);
    metric.pairs = series.pairs;
    for (const Arm& arm : arms) {
        metric.lastDigit[arm] = series.step[arm].value_or(0);
        if (std::vector<double> values = presentValues(metric.values[arm]); !values.empty())
            metric.median[arm] = median(std::move(values));
    }
    if (arms.isSweep()) {
        noteGaps(findGaps(series, arms.all(), metric.gate, evidence.tally), metric);
        addLimits(judgeValueLimits(evidence, series, arms.subject(), terms), metric, metric);
        if (metric.isHeadline())
            std::ranges::move(findCaveats(metric, arms.subject()), std::back_inserter(metric.caveats));
    } else {
        (arms.ranks() ? rankArms : holdToGate)(evidence, series, terms, metric);
    }
    return metric;
}

} // namespace pairbench
