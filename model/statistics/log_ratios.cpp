#include "model/statistics/log_ratios.h"

#include "model/statistics/descriptive.h"
#include "model/statistics/distributions.h"

#include <algorithm>
#include <cmath>

namespace pairbench {
namespace {

constexpr double signTestShare = 0.4;
constexpr double orderTestShare = 0.2;
// An arm may be noisier than the others, so they vouch for its scatter only so far.
constexpr int mostFreedomFactor = 3;
constexpr double shareBesidePooledTest = 0.4;
constexpr double largestHiddenMode = 1.25;

constexpr int pairsForCloseCall = 5;
constexpr double roundingNoise = 1e-12;
constexpr double repeatingDeviation = 1e-4;

// A workload with a slow mode can put its first pairs all in one extreme, by a chance of up to 1/4 each.
// They then look precise and are far off, so a t-test waits until that chance is within the risk.
bool plainTestReady(int pairs, double risk) {
    return pairs >= 3 && std::pow(0.25, pairs) <= risk;
}

// With the two orders apart, each may sit in a mode of its own, which is likelier.
bool orderTestReady(int pairs, double risk) {
    return pairs >= 6 && std::pow(0.4, pairs) <= risk / 10;
}

// With no spread the t-tests are silent, so the sign test may have the whole level.
int signRank(int pairs, double level, bool allEqual) {
    return signTestRank(pairs, allEqual ? level : level * signTestShare);
}

} // namespace

LogRatios::LogRatios(std::span<const double> values, const std::vector<bool>& subjectWentFirst, double step,
                     Guards guards)
    : m_sorted(values.begin(), values.end()), m_guards(guards) {
    std::ranges::sort(m_sorted);
    m_centre = hodgesLehmann(m_sorted);
    const double size = count();
    const double roundingDeviation = step / std::sqrt(6.0); // of the ratio of two rounded values
    const auto deviation = [&](double squares, double freedom) {
        const double observed = freedom > 0 ? std::sqrt(squares / freedom) : 0;
        return observed < roundingNoise ? 0 : std::max(observed, roundingDeviation);
    };
    m_plain = {mean(values), deviation(sumOfSquares(values), size - 1)};
    m_plain.standardError = m_plain.deviation / std::sqrt(size);
    if (guards.isExact && m_plain.deviation < repeatingDeviation) {
        m_guards.fewPairs = false;
        m_pairsToTrustConstants = 3;
    }
    const std::vector<double> second = marked(values, subjectWentFirst, false);
    const std::vector<double> first = marked(values, subjectWentFirst, true);
    if (first.empty() || second.empty())
        return;
    const double within = deviation(sumOfSquares(second) + sumOfSquares(first), size - 2);
    m_orderAdjusted = {(mean(second) + mean(first)) / 2, within,
                       within * std::sqrt(size / static_cast<double>(second.size() * first.size())) / 2};
}

bool LogRatios::allEqual() const {
    return m_plain.deviation == 0;
}

// The wide bounds of the first pairs use up next to no risk, so all of it is spent from the fifth on.
Looks LogRatios::closeLooks(Looks looks) const {
    const int first = m_guards.fewPairs ? std::max(looks.first, pairsForCloseCall) : looks.first;
    return {first, std::max(looks.last, first), looks.reserve};
}

std::optional<double> LogRatios::bound(int side, double risk, Looks looks) const {
    const int pairs = count();
    if (pairs < looks.first)
        return std::nullopt;
    const bool mayCallClose = pairs >= closeLooks(looks).first;
    const bool isPooled = m_guards.pooled.freedom >= pairs && !allEqual();
    const double wholeLevel = levelAtLook(risk, mayCallClose ? closeLooks(looks) : looks, pairs);
    const double level = isPooled ? wholeLevel * shareBesidePooledTest : wholeLevel;

    std::optional<double> reach; // from the centre, towards `side`
    const auto offer = [&](double value) {
        reach = std::min(reach.value_or(INFINITY), std::max(side * (value - m_centre), m_guards.clock));
    };
    const auto offerStudent = [&](const Estimate& estimate, int freedom, double tail) {
        if (estimate.deviation > 0 || pairs >= m_pairsToTrustConstants)
            offer(estimate.mean + side * studentCritical(freedom, tail) * estimate.standardError);
    };
    const auto offerPlain = [&](const Estimate& estimate, int freedom, double tail, bool isReady) {
        if (mayCallClose && isReady)
            offerStudent(estimate, freedom, tail);
        // A change far beyond what a hidden mode explains counts however few the pairs are. Without the
        // guard, that holds only when no more are to come.
        if (pairs >= std::max(m_guards.fewPairs ? 0 : looks.last, 3))
            offer(estimate.mean + side * (studentCritical(freedom, tail) * estimate.standardError +
                                          std::log(largestHiddenMode)));
    };
    offerPlain(m_plain, pairs - 1, level,
               plainTestReady(pairs, risk) ||
                   (allEqual() && !m_guards.isExact && pairs >= m_pairsToTrustConstants));
    if (isPooled) { // it need not wait for a slow mode, which the other arms would show
        const double deviation = std::max(m_plain.deviation, m_guards.pooled.deviation);
        offerPlain({m_plain.mean, deviation, deviation / std::sqrt(pairs)},
                   std::min(m_guards.pooled.freedom, mostFreedomFactor * (pairs - 1)), wholeLevel, true);
    }
    if (m_orderAdjusted && orderTestReady(pairs, risk))
        offerStudent(*m_orderAdjusted, pairs - 2, level * orderTestShare);
    if (const int rank = signRank(pairs, level, allEqual()); rank > 0 && mayCallClose)
        offer(m_sorted[side < 0 ? rank - 1 : pairs - rank]);

    if (!reach)
        return std::nullopt;
    return m_centre + side * *reach;
}

int LogRatios::pairsToResolve(double distance, double risk, Looks looks) const {
    if (distance < m_guards.clock)
        return hopelessPairs;
    const bool fixed = looks.first == looks.last;
    const int fewest = looks.reserve == Reserve::None ? closeLooks({3, 3}).first : closeLooks(looks).first;
    looks = closeLooks(looks);
    const auto levelAt = [&](int pairs) {
        if (looks.reserve != Reserve::None)
            return levelAtLook(risk, looks, pairs);
        // Past the plan's last look, the next campaign would have to allow for more of them.
        return levelAtLook(
            risk, fixed ? Looks{pairs, pairs} : Looks{looks.first, std::max(looks.last, pairs)}, pairs);
    };
    const auto reachPerDeviation = [&](int pairs) {
        return studentCritical(pairs - 1, levelAt(pairs)) / std::sqrt(pairs);
    };
    // Where the sign test or the order test is the tighter one, the plain deviation would overstate the cost.
    double deviation = m_plain.deviation;
    if (const auto low = lowerBound(risk, looks), high = upperBound(risk, looks); low && high && *high > *low)
        deviation = std::min(deviation, (*high - *low) / 2 / reachPerDeviation(count()));

    // No bound is nearer than one and a half standard errors, so the search can start there.
    const double atLeast =
        deviation > 0 ? std::min(std::pow(1.5 * deviation / distance, 2), 1.0 * hopelessPairs) : 0;
    for (int pairs = std::max(fixed ? fewest : looks.first, static_cast<int>(atLeast)); pairs < hopelessPairs;
         pairs += 1 + pairs / 32) {
        const bool resolved =
            allEqual() && count() > 1
                ? pairs >= m_pairsToTrustConstants || signRank(pairs, levelAt(pairs), true) > 0
                : plainTestReady(pairs, risk) && reachPerDeviation(pairs) * deviation <= distance;
        if (resolved)
            return pairs;
    }
    return hopelessPairs;
}

double relativeStep(std::span<const double> values) {
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    const auto repeats = std::ranges::unique(sorted);
    if (repeats.empty())
        return 0;
    sorted.erase(repeats.begin(), repeats.end());
    double gap = INFINITY;
    for (size_t index = 1; index < sorted.size(); ++index)
        gap = std::min(gap, sorted[index] - sorted[index - 1]);
    return sorted.size() > 1 ? gap / median({values.begin(), values.end()}) : 0;
}

} // namespace pairbench
