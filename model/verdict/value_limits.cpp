#include "model/verdict/value_limits.h"

#include "model/statistics/descriptive.h"
#include "model/verdict/contrast_judge.h"

namespace pairbench {
namespace {

struct Side {
    double limit = 0;
    int sign = 1; // the direction in which a value misses it
};

Finding findingOn(const Series& series, const Arm& arm, Side side, double value, bool isMissed) {
    return {.code = !isMissed       ? FindingCode::ValueUndecided
                    : side.sign > 0 ? FindingCode::AboveMax
                                    : FindingCode::BelowMin,
            .metric = series.key,
            .arm = arm,
            .size = value,
            .limit = side.limit,
            .detail = series.unit};
}

LimitsResult judgeCount(const Series& series, const Arm& arm, Side side) {
    const double worst = side.sign > 0 ? series.range[arm]->second : series.range[arm]->first;
    if (side.sign * (worst - side.limit) > 0)
        return {Verdict::Rejected, {findingOn(series, arm, side, worst, true)}};
    return {Verdict::Accepted};
}

LimitsResult judgeTime(const Evidence& evidence, const Series& series, const Arm& arm, Side side,
                       const JudgingTerms& terms) {
    const std::vector<double> values = presentValues(series.values[arm]);
    std::vector<bool> wentFirst;
    for (size_t round = 0; round < series.values[arm].size(); ++round) {
        if (series.values[arm][round])
            wentFirst.push_back(evidence.tally.places[arm][round] == 0);
    }
    const double clock = std::log1p(series.step[arm].value_or(0) / 2 / median(values));
    const LogRatios logs(logarithmsOf(series.values[arm]), wentFirst, relativeStep(values), {true, clock});
    const auto beyond = [&](int towards, double risk) -> std::optional<double> {
        const auto bound =
            towards > 0 ? logs.upperBound(risk, terms.looks) : logs.lowerBound(risk, terms.looks);
        if (!bound)
            return std::nullopt;
        return side.limit > 0 ? side.sign * (*bound - std::log(side.limit)) : side.sign * HUGE_VAL;
    };
    const std::optional<double> atWorst = beyond(side.sign, terms.acceptanceRisk);
    const std::optional<double> atBest = beyond(-side.sign, terms.rejectionRisk);
    if (atWorst && *atWorst <= 0)
        return {Verdict::Accepted};
    Finding reason = findingOn(series, arm, side, std::exp(logs.centre()), atBest > 0.0);
    if (atBest > 0.0)
        return {Verdict::Rejected, {reason}};

    const double excess = side.sign * (logs.centre() - std::log(std::max(side.limit, 1e-300)));
    const int needed = logs.pairsToResolve(
        std::abs(excess), excess > 0 ? terms.rejectionRisk : terms.acceptanceRisk, terms.looks);
    reason.count = std::max(needed - static_cast<int>(values.size()), 1);
    reason.total = static_cast<int>(values.size());
    return {Verdict::Inconclusive, terms.finished ? Findings{reason} : Findings(), reason.count,
            clock > 0 && atWorst && atBest && *atWorst - *atBest <= 2.002 * clock};
}

} // namespace

LimitsResult judgeValueLimits(const Evidence& evidence, const Series& series, const Arm& arm,
                              const JudgingTerms& terms) {
    const ValueLimits limits = evidence.valueLimitsOf(series);
    if (!limits)
        return {};
    const bool isCount = evidence.workload.isCount(series.key, series.unit);
    const bool hasFailed = !series.fault[arm].isEmpty();
    if (Findings gaps =
            findGaps(series, {arm}, {isCount && !hasFailed ? Role::Info : Role::Control}, evidence.tally);
        !gaps.empty() || !series.range[arm])
        return {Verdict::Invalid, std::move(gaps)};

    LimitsResult worst;
    for (const auto& [limit, sign] : {std::pair{limits.max, 1}, {limits.min, -1}}) {
        if (!limit)
            continue;
        LimitsResult one = isCount ? judgeCount(series, arm, {*limit, sign})
                                   : judgeTime(evidence, series, arm, {*limit, sign}, terms);
        if (one.verdict < worst.verdict)
            worst = std::move(one);
    }
    return worst;
}

} // namespace pairbench
