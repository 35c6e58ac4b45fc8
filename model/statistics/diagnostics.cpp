#include "model/statistics/diagnostics.h"

#include "model/statistics/descriptive.h"
#include "model/statistics/distributions.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pairbench {
namespace {

// Several patterns are looked for in every metric, and a caveat that cries wolf is soon ignored.
constexpr double tail = 0.0025;
constexpr double noticeable = 0.01;
constexpr double outlierDeviations = 6;

std::vector<double> ranksOf(std::span<const double> values) {
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    for (const double value : values) {
        const auto ties = std::ranges::equal_range(sorted, value);
        ranks.push_back(
            static_cast<double>((ties.begin() - sorted.begin()) + (ties.end() - sorted.begin()) - 1) / 2);
    }
    return ranks;
}

// Spearman's correlation with the position.
double trendOf(std::span<const double> values) {
    const std::vector<double> ranks = ranksOf(values);
    std::vector<double> positions(values.size());
    std::iota(positions.begin(), positions.end(), 0.0);
    const double middle = mean(positions);
    double product = 0;
    for (size_t index = 0; index < ranks.size(); ++index)
        product += (ranks[index] - middle) * (positions[index] - middle);
    const double scale = std::sqrt(sumOfSquares(ranks) * sumOfSquares(positions));
    return scale > 0 ? product / scale : 0;
}

} // namespace

std::optional<double> findDrift(std::span<const double> levels) {
    const int count = static_cast<int>(levels.size());
    if (count < 6)
        return std::nullopt;
    const double trend = trendOf(levels);
    const double critical = studentCritical(count - 2, tail);
    if (trend * trend * (count - 2) <= critical * critical * (1 - trend * trend))
        return std::nullopt;
    const int lag = count / 2;
    std::vector<double> slopes;
    for (int index = 0; index + lag < count; ++index)
        slopes.push_back((levels[index + lag] - levels[index]) / lag);
    const double change = median(slopes) * (count - 1);
    return std::abs(change) >= 2 * noticeable ? std::optional(change) : std::nullopt;
}

std::optional<double> findWandering(std::span<const double> logRatios) {
    constexpr size_t stretch = 5;
    if (logRatios.size() < 3 * stretch)
        return std::nullopt;
    const std::vector<double> ranks = ranksOf(logRatios);
    const double middle = mean(ranks);
    double product = 0;
    for (size_t index = 1; index < ranks.size(); ++index)
        product += (ranks[index] - middle) * (ranks[index - 1] - middle);
    const int count = static_cast<int>(ranks.size());
    if (product * std::sqrt(count) <= studentCritical(count, tail) * sumOfSquares(ranks))
        return std::nullopt;
    std::vector<double> levels;
    for (size_t start = 0; start + stretch <= logRatios.size(); ++start)
        levels.push_back(median({&logRatios[start], &logRatios[start] + stretch}));
    const auto [low, high] = std::ranges::minmax(levels);
    return high - low >= noticeable ? std::optional(high - low) : std::nullopt;
}

std::optional<double> findOrderEffect(std::span<const double> logRatios,
                                      const std::vector<bool>& subjectWentFirst) {
    const int count = static_cast<int>(logRatios.size());
    const std::vector<double> second = marked(logRatios, subjectWentFirst, false);
    const std::vector<double> first = marked(logRatios, subjectWentFirst, true);
    if (std::min(first.size(), second.size()) < 2)
        return std::nullopt;
    const double difference = mean(second) - mean(first);
    const double variance = (sumOfSquares(second) + sumOfSquares(first)) / (count - 2);
    const double error = std::sqrt(variance * count / static_cast<double>(second.size() * first.size()));
    const bool found = std::abs(difference) > std::max(studentCritical(count - 2, tail) * error, noticeable);
    return found ? std::optional(difference / 2) : std::nullopt;
}

std::optional<double> findSlowStart(std::span<const double> costs) {
    if (costs.size() < 2)
        return std::nullopt;
    const std::span<const double> later = costs.subspan(1);
    const double excess = costs.front() - median({later.begin(), later.end()});
    // A few later runs say little about the spread, so the excess must then speak for itself.
    const double least = std::max(later.size() < 5 ? 0.2 : 0.05, outlierDeviations * robustSpread(later));
    return excess > least && costs.front() > std::ranges::max(later) + noticeable ? std::optional(excess)
                                                                                  : std::nullopt;
}

std::optional<double> findTwoModes(std::span<const double> costs) {
    if (costs.size() < 10)
        return std::nullopt;
    std::vector<double> sorted(costs.begin(), costs.end());
    std::ranges::sort(sorted);
    const size_t smallest = std::max<size_t>(3, sorted.size() / 5);
    size_t split = smallest;
    for (size_t index = smallest; index + smallest <= sorted.size(); ++index) {
        if (sorted[index] - sorted[index - 1] > sorted[split] - sorted[split - 1])
            split = index;
    }
    const std::span<const double> fast = std::span(sorted).first(split);
    const std::span<const double> slow = std::span(sorted).subspan(split);
    const double within =
        std::sqrt((sumOfSquares(fast) + sumOfSquares(slow)) / static_cast<double>(sorted.size() - 2));
    const double distance = mean(slow) - mean(fast);
    const bool found = slow.front() - fast.back() > 4 * within && distance > 2 * noticeable;
    return found ? std::optional(distance) : std::nullopt;
}

Outliers findSlowOutliers(std::span<const double> costs) {
    Outliers outliers;
    if (costs.size() < 5)
        return outliers;
    const double usual = median({costs.begin(), costs.end()});
    const double fence = std::max(outlierDeviations * robustSpread(costs), costs.size() < 12 ? 0.15 : 0.08);
    for (const double cost : costs) {
        if (cost - usual > fence)
            outliers = {outliers.count + 1, std::max(outliers.largest, cost - usual)};
    }
    return outliers;
}

} // namespace pairbench
