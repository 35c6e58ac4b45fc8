#include "model/statistics/unpaired.h"

#include "model/statistics/descriptive.h"
#include "model/statistics/distributions.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace pairbench {
namespace {

constexpr double unpairedTail = (1 - unpairedConfidence) / 2;
constexpr double normalCritical = 1.959964;

struct LogMean {
    explicit LogMean(std::span<const double> values) : count(static_cast<double>(values.size())) {
        std::vector<double> logarithms(values.size());
        std::ranges::transform(values, logarithms.begin(), [](double value) { return std::log(value); });
        centre = mean(logarithms);
        variance = sumOfSquares(logarithms) / (count - 1) / count;
    }
    double count;
    double centre = 0;
    double variance = 0;
};

std::pair<double, double> welchBounds(const LogMean& before, const LogMean& after) {
    const double variance = before.variance + after.variance;
    const auto weight = [&](const LogMean& side) {
        return std::pow(side.variance / variance, 2) / (side.count - 1);
    };
    const int freedom =
        variance > 0 ? std::max(static_cast<int>(1 / (weight(before) + weight(after)) + 1e-9), 1) : 1;
    const double margin = studentCritical(freedom, unpairedTail) * std::sqrt(variance);
    return {std::exp(after.centre - before.centre - margin), std::exp(after.centre - before.centre + margin)};
}

} // namespace

std::optional<std::pair<double, double>> unpairedRatioBounds(std::span<const double> before,
                                                             std::span<const double> after) {
    const auto isUsable = [](std::span<const double> values) {
        return values.size() >= 2 && std::ranges::min(values) > 0;
    };
    if (!isUsable(before) || !isUsable(after))
        return std::nullopt;
    const auto pairs = static_cast<double>(before.size() * after.size());
    const double spread = std::sqrt(pairs * static_cast<double>(before.size() + after.size() + 1) / 12);
    const double rank = std::floor(pairs / 2 - normalCritical * spread - 0.5);
    if (rank < 0)
        return welchBounds(LogMean(before), LogMean(after));

    std::vector<double> ratios;
    ratios.reserve(before.size() * after.size());
    for (const double old : before) {
        for (const double now : after)
            ratios.push_back(now / old);
    }
    const auto ranked = [&](double index) {
        const auto wanted = ratios.begin() + static_cast<std::ptrdiff_t>(index);
        std::ranges::nth_element(ratios, wanted);
        return *wanted;
    };
    return std::pair(ranked(rank), ranked(pairs - 1 - rank));
}

} // namespace pairbench
