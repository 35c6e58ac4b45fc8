#include "model/verdict/contrast_judge.h"

#include "model/core/suggestion.h"
#include "model/statistics/descriptive.h"

#include <algorithm>

namespace pairbench {
namespace {

constexpr int leastPairsForMedian = 3;
constexpr double largestLogRatio = 600; // beyond it, exp() overflows

void conclude(ContrastResult& contrast, const MetricKey& key, Gate gate, Verdict verdict, Finding reason) {
    contrast.verdict = verdict;
    reason.metric = key;
    reason.limit = gate.limit;
    contrast.reasons.push_back(std::move(reason));
}

int countFaster(const std::vector<double>& ratios) {
    return static_cast<int>(std::ranges::count_if(ratios, [](double ratio) { return ratio < 1; }));
}

double estimateOf(const Series& series, const ContrastResult& contrast, const LogRatios& ratios, Rule rule) {
    if (rule == Rule::Confidence)
        return ratioFromLog(ratios.centre());
    const double ofPairs = median(presentValues(contrast.pairedRatios));
    const auto middle = [&](const Arm& arm) { return median(presentValues(series.values[arm])); };
    return rule == Rule::Median
               ? ofPairs
               : costRatioOf(middle(contrast.arms.reference), middle(contrast.arms.subject), series.better)
                     .value_or(ofPairs);
}

void applyMedianRule(ContrastResult& contrast, const MetricKey& key, Gate gate) {
    const int pairs = contrast.pairs();
    if (pairs < leastPairsForMedian) {
        conclude(contrast, key, gate, Verdict::Inconclusive,
                 {.code = FindingCode::TooFewPairs, .count = pairs, .total = leastPairsForMedian});
        contrast.pairsNeeded = leastPairsForMedian - pairs;
        return;
    }
    contrast.verdict = Verdict::Accepted;
    if (*contrast.costRatio > gate.limit)
        conclude(contrast, key, gate, Verdict::Rejected,
                 {.code = FindingCode::LimitMissed, .size = *contrast.costRatio});
    if (const std::vector<double> ratios = presentValues(contrast.pairedRatios);
        gate.role == Role::Primary && !isConsistentGain(ratios))
        conclude(contrast, key, gate, Verdict::Rejected,
                 {.code = FindingCode::NotConsistent, .count = countFaster(ratios), .total = pairs});
    if (contrast.interval && contrast.interval->contains(gate.limit) && contrast.interval->high > gate.limit)
        contrast.caveats.push_back(
            {.code = FindingCode::IntervalHoldsLimit, .metric = key, .limit = gate.limit});
}

void applyConfidenceRule(ContrastResult& contrast, const MetricKey& key, Gate gate) {
    if (contrast.interval && contrast.interval->high <= gate.limit)
        contrast.verdict = Verdict::Accepted;
    else if (contrast.interval && contrast.interval->low > gate.limit)
        conclude(contrast, key, gate, Verdict::Rejected,
                 {.code = FindingCode::LimitMissed, .size = *contrast.costRatio});
}

} // namespace

std::optional<double> costRatioOf(std::optional<double> reference, std::optional<double> subject,
                                  Better better, bool allowsZero) {
    if (!reference || !subject)
        return std::nullopt;
    const auto [before, after] =
        better == Better::Lower ? std::pair(*reference, *subject) : std::pair(*subject, *reference);
    if (std::min(before, after) == 0 && allowsZero)
        return before == after ? 1 : before == 0 ? beyondRatios : 1 / beyondRatios;
    return std::min(before, after) > 0 && std::isnormal(after / before) ? std::optional(after / before)
                                                                        : std::nullopt;
}

double ratioFromLog(double logRatio) {
    const double ratio = std::exp(std::clamp(logRatio, -largestLogRatio, largestLogRatio));
    return ratio > 1e-3 && ratio < 1e3 ? std::round(ratio * 1e12) / 1e12 : ratio;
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

std::optional<LogRatios> logRatiosOf(const ContrastResult& contrast, Method method, Scatter pooled) {
    const std::vector<double> logarithms = logarithmsOf(contrast.pairedRatios);
    if (logarithms.empty() || logarithms.size() != contrast.pairedRatios.size())
        return std::nullopt;
    return LogRatios(logarithms, contrast.subjectWentFirst, contrast.observedStep,
                     {method.guardsIntervals(), std::log1p(contrast.clockStep), pooled, contrast.isExact});
}

bool isAtClock(const ContrastResult& contrast) {
    return contrast.clockStep > 0 && contrast.interval &&
           contrast.interval->halfWidth() <= contrast.clockStep * 1.001;
}

bool isPreciseTo(const ContrastResult& contrast, double percent) {
    return contrast.interval && contrast.interval->halfWidth() * 100 <= percent;
}

// A version may print a label otherwise.
QString renamedCase(const Series& missing, const Arm& arm, const Tally& tally) {
    constexpr size_t mostCompared = 500;
    QStringList own;
    for (const Series& other :
         tally.series | std::views::take(tally.series.size() > mostCompared ? 0 : mostCompared)) {
        if (other.key.name == missing.key.name && other.ownCase[arm] &&
            !tally.casesOfReference.contains(other.key.caseName))
            own << other.key.caseName;
    }
    return lookAlike(missing.key.caseName, own);
}

Findings findGaps(const Series& series, const std::vector<Arm>& arms, Gate gate, const Tally& tally) {
    const double limit = gate.decides() ? gate.limit : 0;
    if (!series.clashingUnit.isEmpty())
        return {{.code = FindingCode::UnitsDiffer,
                 .metric = series.key,
                 .limit = limit,
                 .detail = series.unit + ", " + series.clashingUnit}};
    Findings found;
    for (const Arm& arm : arms) {
        if (!series.fault[arm].isEmpty()) {
            if (gate.decides()) // else the workload has it among its caveats
                found.push_back({.code = FindingCode::CaseFailed,
                                 .metric = series.key,
                                 .arm = arm,
                                 .detail = series.fault[arm]});
            continue;
        }
        const std::vector<std::optional<double>> values = tally.valuesOf(series, arm);
        const auto isGap = [&](std::optional<double> value) {
            return !value || (gate.decides() && (gate.allowsZero ? *value < 0 : *value <= 0));
        };
        if (const int gaps = static_cast<int>(std::ranges::count_if(values, isGap)); gaps > 0)
            found.push_back({.code = FindingCode::CaseMissing,
                             .metric = series.key,
                             .arm = arm,
                             .limit = limit,
                             .count = gaps,
                             .total = static_cast<int>(values.size()),
                             .other = renamedCase(series, arm, tally)});
    }
    return found;
}

ContrastResult pairUp(const Series& series, const Contrast& arms, const Tally& tally, Method method,
                      bool allowsZero) {
    ContrastResult contrast{arms};
    contrast.isExact = series.key.name == resourceMetrics::simulatedInstructions;
    const auto& references = series.values[arms.reference];
    const auto& subjects = series.values[arms.subject];
    const auto& referencePlaces = tally.places[arms.reference];
    const auto& subjectPlaces = tally.places[arms.subject];
    for (int round = 0; round < tally.pairs; ++round) {
        if (!referencePlaces[round] || !subjectPlaces[round] || series.isLeftOut(arms.subject, round))
            continue;
        contrast.rounds.push_back(round);
        contrast.pairedRatios.push_back(
            costRatioOf(references[round], subjects[round], series.better, allowsZero));
        if (contrast.pairedRatios.back() && (references[round] == 0) != (subjects[round] == 0))
            contrast.crossesZero = true;
        contrast.subjectWentFirst.push_back(subjectPlaces[round] < referencePlaces[round]);
    }
    for (const Arm& arm : {arms.reference, arms.subject}) {
        std::vector<double> values;
        for (const int round : contrast.rounds) {
            if (const std::optional<double>& value = series.values[arm][round];
                value && (*value != 0 || !allowsZero))
                values.push_back(*value);
        }
        contrast.observedStep = std::max(contrast.observedStep, relativeStep(values));
        // Each arm's value may be off by half of its last digit.
        if (const double digit = series.step[arm].value_or(0);
            digit > 0 && !values.empty() && method.guardsIntervals() && series.clashingUnit.isEmpty())
            contrast.clockStep += digit / 2 / std::max(median(values), digit);
    }
    return contrast;
}

ContrastResult judgeContrast(const Series& series, const Contrast& arms, Gate gate, const Tally& tally,
                             const JudgingTerms& terms) {
    ContrastResult contrast = pairUp(series, arms, tally, terms.method, gate.allowsZero);
    contrast.isFrozen = series.isFrozen[arms.subject];
    contrast.verdict = gate.decides() ? Verdict::Inconclusive : Verdict::Measured;
    const Findings gaps = findGaps(series, {arms.reference, arms.subject}, gate, tally);
    if (gate.decides() && !gaps.empty()) {
        contrast.verdict = Verdict::Invalid;
        contrast.reasons = gaps;
    } else if (series.main) {
        contrast.caveats = gaps;
    }
    const double riskBelow = gate.decides() ? terms.rejectionRisk : terms.claimRisk;
    const double riskAbove = gate.decides() ? terms.acceptanceRisk : terms.claimRisk;
    const bool hasBorrowed = terms.looks.reserve == Reserve::Borrowed && contrast.pairs() > terms.looks.last;
    contrast.intervalConfidence =
        std::round((1 - (riskBelow + riskAbove) * (hasBorrowed ? 1 + reserveShare : 1)) * 1e12) / 1e12;
    const std::optional<LogRatios> ratios = logRatiosOf(contrast, terms.method, terms.pooled);
    if (!ratios)
        return contrast;

    contrast.costRatio = estimateOf(series, contrast, *ratios, terms.rule);
    contrast.interval = intervalOf(*ratios, riskBelow, riskAbove, terms.looks);
    // The reference may lack a value from a round that this arm no longer ran in.
    if (contrast.verdict == Verdict::Inconclusive && terms.rule == Rule::Confidence)
        applyConfidenceRule(contrast, series.key, gate);
    else if (contrast.verdict == Verdict::Inconclusive && terms.finished)
        applyMedianRule(contrast, series.key, gate);
    return contrast;
}

void completeContrast(ContrastResult& contrast, const MetricResult& metric, const JudgingTerms& terms) {
    const std::optional<LogRatios> ratios = logRatiosOf(contrast, terms.method, terms.pooled);
    if (!ratios)
        return;

    contrast.changeInterval = intervalOf(*ratios, terms.claimRisk, terms.claimRisk, terms.looks);
    if (metric.hasDirection && contrast.changeInterval && !contrast.changeInterval->contains(1))
        contrast.change = contrast.changeInterval->high < 1 ? Change::Faster : Change::Slower;

    if (contrast.verdict != Verdict::Inconclusive || terms.rule != Rule::Confidence)
        return;
    const double bound = contrast.interval && !contrast.crossesZero ? contrast.interval->high : 0;
    const double margin = std::log(metric.gate.limit) - ratios->centre();
    if (terms.finished && isAtClock(contrast))
        return conclude(contrast, metric.key, metric.gate, Verdict::Inconclusive,
                        {.code = FindingCode::CoarseClock, .size = 1 + contrast.clockStep, .bound = bound});
    const int needed = ratios->pairsToResolve(
        std::abs(margin), margin >= 0 ? terms.acceptanceRisk : terms.rejectionRisk, terms.looks);
    contrast.pairsNeeded = std::max(needed - contrast.pairs(), 1);
    if (terms.finished)
        conclude(contrast, metric.key, metric.gate, Verdict::Inconclusive,
                 {.code = FindingCode::Undecided,
                  .count = *contrast.pairsNeeded,
                  .total = contrast.pairs(),
                  .bound = bound});
}

} // namespace pairbench
