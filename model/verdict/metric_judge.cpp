#include "model/verdict/metric_judge.h"

#include "model/statistics/descriptive.h"

namespace pairbench {
namespace {

constexpr int leastPairsForMedian = 3;
constexpr double largestLogRatio = 600; // beyond it, exp() overflows

// Twelve digits, so that a ratio exactly on a limit does not land beside it by way of log and exp.
double ratioFromLog(double logRatio) {
    const double ratio = std::exp(std::clamp(logRatio, -largestLogRatio, largestLogRatio));
    return ratio > 1e-3 && ratio < 1e3 ? std::round(ratio * 1e12) / 1e12 : ratio;
}

std::optional<double> costRatio(std::optional<double> baseline, std::optional<double> candidate,
                                Better better) {
    if (baseline.value_or(0) <= 0 || candidate.value_or(0) <= 0)
        return std::nullopt;
    const double ratio = better == Better::Lower ? *candidate / *baseline : *baseline / *candidate;
    return std::isnormal(ratio) ? std::optional(ratio) : std::nullopt;
}

std::vector<double> logarithmsOf(const std::vector<std::optional<double>>& ratios) {
    std::vector<double> logarithms = presentValues(ratios);
    for (double& value : logarithms)
        value = std::log(value);
    return logarithms;
}

std::optional<Interval> intervalOf(const LogRatios& ratios, double riskBelow, double riskAbove, Looks looks) {
    const std::optional<double> high = ratios.upperBound(riskAbove, looks);
    if (!high)
        return std::nullopt;
    const std::optional<double> low = ratios.lowerBound(riskBelow, looks);
    return Interval{low ? ratioFromLog(*low) : 0, ratioFromLog(*high)};
}

void conclude(MetricResult& metric, Verdict verdict, Finding reason) {
    metric.verdict = verdict;
    reason.metric = metric.key;
    reason.limit = metric.gate.limit;
    metric.reasons.push_back(std::move(reason));
}

// A gap blocks a gate; beside an ungated number it is only worth knowing.
void noteGaps(const Series& series, const std::vector<Arm>& arms, MetricResult& metric) {
    const auto note = [&](const Finding& finding) {
        if (metric.gate.decides())
            conclude(metric, Verdict::Invalid, finding);
        else if (metric.main)
            metric.caveats.push_back(finding);
    };
    if (!series.clashingUnit.isEmpty()) {
        note({.code = FindingCode::UnitsDiffer,
              .metric = metric.key,
              .detail = series.unit + ", " + series.clashingUnit});
        return;
    }
    for (const Arm arm : arms) {
        const auto isGap = [&](std::optional<double> value) {
            return !value || (metric.gate.decides() && *value <= 0);
        };
        if (const int gaps = static_cast<int>(std::ranges::count_if(series.values[arm], isGap)); gaps > 0)
            note({.code = FindingCode::CaseMissing,
                  .metric = metric.key,
                  .arm = arm,
                  .count = gaps,
                  .total = static_cast<int>(series.values[arm].size())});
    }
}

// Each arm's value may be off by half of its last digit.
double clockStepOf(const Series& series) {
    double step = 0;
    for (const Arm arm : pairedArms) {
        if (const double digit = series.step[arm].value_or(0); digit > 0)
            step += digit / 2 / std::max(median(presentValues(series.values[arm])), digit);
    }
    return step;
}

int countFaster(const std::vector<double>& ratios) {
    return static_cast<int>(std::ranges::count_if(ratios, [](double ratio) { return ratio < 1; }));
}

double estimateOf(const MetricResult& metric, const LogRatios& ratios, Rule rule) {
    if (rule == Rule::Confidence)
        return ratioFromLog(ratios.centre());
    const double ofPairs = median(presentValues(metric.pairedRatios));
    const auto middle = [&](Arm arm) { return median(presentValues(metric.values[arm])); };
    return rule == Rule::Median
               ? ofPairs
               : costRatio(middle(Arm::Baseline), middle(Arm::Candidate), metric.better).value_or(ofPairs);
}

void applyMedianRule(MetricResult& metric) {
    const int pairs = static_cast<int>(metric.pairedRatios.size());
    if (pairs < leastPairsForMedian) {
        conclude(metric, Verdict::Inconclusive,
                 {.code = FindingCode::TooFewPairs, .count = pairs, .total = leastPairsForMedian});
        metric.pairsNeeded = leastPairsForMedian - pairs;
        return;
    }
    metric.verdict = Verdict::Accepted;
    if (*metric.costRatio > metric.gate.limit)
        conclude(metric, Verdict::Rejected, {.code = FindingCode::LimitMissed, .size = *metric.costRatio});
    if (const std::vector<double> ratios = presentValues(metric.pairedRatios);
        metric.gate.role == Role::Primary && !isConsistentGain(ratios))
        conclude(metric, Verdict::Rejected,
                 {.code = FindingCode::NotConsistent, .count = countFaster(ratios), .total = pairs});
    if (metric.interval && metric.interval->contains(metric.gate.limit) &&
        metric.interval->high > metric.gate.limit)
        metric.caveats.push_back(
            {.code = FindingCode::IntervalHoldsLimit, .metric = metric.key, .limit = metric.gate.limit});
}

void applyConfidenceRule(MetricResult& metric) {
    if (metric.interval && metric.interval->high <= metric.gate.limit)
        metric.verdict = Verdict::Accepted;
    else if (metric.interval && metric.interval->low > metric.gate.limit)
        conclude(metric, Verdict::Rejected, {.code = FindingCode::LimitMissed, .size = *metric.costRatio});
}

} // namespace

std::vector<double> presentValues(const std::vector<std::optional<double>>& values) {
    std::vector<double> present;
    present.reserve(values.size());
    for (const std::optional<double>& value : values) {
        if (value)
            present.push_back(*value);
    }
    return present;
}

bool isConsistentGain(const std::vector<double>& ratios) {
    return ptrdiff_t{3} * countFaster(ratios) >= 2 * std::ssize(ratios);
}

std::optional<LogRatios> logRatiosOf(const MetricResult& metric, Method method) {
    const std::vector<double> logarithms = logarithmsOf(metric.pairedRatios);
    if (logarithms.empty() || logarithms.size() != metric.pairedRatios.size())
        return std::nullopt;
    return LogRatios(logarithms,
                     std::max(relativeStep(presentValues(metric.values[Arm::Baseline])),
                              relativeStep(presentValues(metric.values[Arm::Candidate]))),
                     {method.guardsIntervals(), std::log1p(metric.clockStep)});
}

bool isAtClock(const MetricResult& metric) {
    return metric.clockStep > 0 && metric.interval &&
           metric.interval->halfWidth() <= metric.clockStep * 1.001;
}

MetricResult judgeMetric(const Series& series, Gate gate, const std::vector<Arm>& arms,
                         const JudgingTerms& terms) {
    MetricResult metric{series.key, series.unit, series.better, series.main, gate, series.values};
    metric.verdict = gate.decides() ? Verdict::Inconclusive : Verdict::Measured;
    metric.openingArm = terms.openingArm;
    noteGaps(series, arms, metric);
    metric.samples = series.samples;
    metric.hasDirection = series.hasDirection;
    for (const Arm arm : allArms)
        metric.lastDigit[arm] = series.step[arm].value_or(0);
    if (arms.size() == 1)
        return metric;

    for (size_t pair = 0; pair < series.values[Arm::Baseline].size(); ++pair)
        metric.pairedRatios.push_back(costRatio(series.values[Arm::Baseline][pair],
                                                series.values[Arm::Candidate][pair], series.better));
    const double riskBelow = gate.decides() ? terms.rejectionRisk : terms.claimRisk;
    const double riskAbove = gate.decides() ? acceptanceRisk : terms.claimRisk;
    metric.intervalConfidence = std::round((1 - riskBelow - riskAbove) * 1e12) / 1e12;
    if (terms.method.guardsIntervals() && series.clashingUnit.isEmpty())
        metric.clockStep = clockStepOf(series);
    const std::optional<LogRatios> ratios = logRatiosOf(metric, terms.method);
    if (!ratios)
        return metric;

    metric.costRatio = estimateOf(metric, *ratios, terms.rule);
    metric.interval = intervalOf(*ratios, riskBelow, riskAbove, terms.looks);
    if (gate.decides() && terms.rule == Rule::Confidence)
        applyConfidenceRule(metric);
    else if (gate.decides() && terms.finished)
        applyMedianRule(metric);
    return metric;
}

void completeMetric(MetricResult& metric, const JudgingTerms& terms) {
    for (const Arm arm : {Arm::Baseline, Arm::Candidate, Arm::Current}) {
        if (std::vector<double> values = presentValues(metric.values[arm]); !values.empty())
            metric.median[arm] = median(std::move(values));
    }
    const std::optional<LogRatios> ratios =
        metric.isHeadline() ? logRatiosOf(metric, terms.method) : std::nullopt;
    if (!ratios)
        return;

    metric.changeInterval = intervalOf(*ratios, terms.claimRisk, terms.claimRisk, terms.looks);
    if (metric.hasDirection && metric.changeInterval && !metric.changeInterval->contains(1))
        metric.change = metric.changeInterval->high < 1 ? Change::Faster : Change::Slower;

    if (metric.verdict != Verdict::Inconclusive || terms.rule != Rule::Confidence)
        return;
    const double margin = std::log(metric.gate.limit) - ratios->centre();
    if (terms.finished && isAtClock(metric))
        return conclude(metric, Verdict::Inconclusive,
                        {.code = FindingCode::CoarseClock, .size = 1 + metric.clockStep});
    const int needed = ratios->pairsToResolve(
        std::abs(margin), margin >= 0 ? acceptanceRisk : terms.rejectionRisk, terms.looks);
    metric.pairsNeeded = std::max(needed - static_cast<int>(metric.pairedRatios.size()), 1);
    if (terms.finished)
        conclude(metric, Verdict::Inconclusive,
                 {.code = FindingCode::Undecided, .count = *metric.pairsNeeded});
}

} // namespace pairbench
