#include "model/verdict/metric_caveats.h"

#include "model/statistics/diagnostics.h"
#include "model/verdict/metric_judge.h"

namespace pairbench {
namespace {

using Costs = PerArm<std::vector<double>>;

// Logarithms, signed so that more is always worse. Empty when a value is missing or not positive.
std::optional<Costs> costsOf(const MetricResult& metric, const std::vector<Arm>& arms) {
    Costs costs;
    for (const Arm arm : arms) {
        for (const std::optional<double>& value : metric.values[arm]) {
            if (value.value_or(0) <= 0)
                return std::nullopt;
            costs[arm].push_back(metric.better == Better::Lower ? std::log(*value) : -std::log(*value));
        }
    }
    return costs;
}

void findTimePatterns(const Costs& costs, const std::vector<Arm>& arms, Arm opening, Findings& found) {
    const size_t pairs = costs[arms.front()].size();
    std::vector<double> levels;
    std::vector<double> logRatios;
    for (size_t pair = 0; pair < pairs; ++pair) {
        levels.push_back((costs[arms.front()][pair] + costs[arms.back()][pair]) / 2);
        logRatios.push_back(costs[arms.back()][pair] - costs[arms.front()][pair]);
    }
    if (const std::optional<double> drift = findDrift(levels))
        found.push_back({.code = FindingCode::Drift, .size = std::exp(*drift)});
    if (const std::optional<double> effect = findOrderEffect(logRatios))
        found.push_back({.code = FindingCode::OrderEffect,
                         .size = std::exp(opening == Arm::Baseline ? *effect : -*effect)});
}

void findCoarseness(const MetricResult& metric, const std::vector<Arm>& arms, Findings& found) {
    bool constant = metric.values[arms.front()].size() >= 3;
    double step = 0;
    for (const Arm arm : arms) {
        const std::vector<double> values = presentValues(metric.values[arm]);
        constant = constant && std::ranges::count(values, values.front()) == std::ssize(values);
        step = std::max(step,
                        relativeStep(std::span(values).subspan(1))); // a cold start is no step of the clock
    }
    const double wanted = metric.gate.decides() ? std::max(std::abs(metric.gate.limit - 1), 0.002) : 0.02;
    if (constant)
        found.push_back({FindingCode::ConstantValues});
    else if (step > wanted / 2)
        found.push_back({.code = FindingCode::CoarseValues, .size = 1 + step});
}

void findSlowRuns(const Costs& costs, const std::vector<Arm>& arms, Findings& found) {
    double slowStart = 0;
    std::optional<Finding> modes;
    Findings outliers;
    for (const Arm arm : arms) {
        const std::optional<double> start = findSlowStart(costs[arm]);
        slowStart = std::max(slowStart, start.value_or(0));
        const std::span<const double> rest = std::span(costs[arm]).subspan(start ? 1 : 0);
        if (const std::optional<double> distance = findTwoModes(rest))
            modes = {.code = FindingCode::TwoModes, .arm = arm, .size = std::exp(*distance)};
        if (const Outliers slow = findSlowOutliers(rest); slow.count > 0)
            outliers.push_back({.code = FindingCode::OneArmOutliers,
                                .arm = arm,
                                .size = std::exp(slow.largest),
                                .count = slow.count});
    }
    if (slowStart > 0)
        found.push_back({.code = FindingCode::SlowFirstPair, .size = std::exp(slowStart)});
    if (modes)
        found.push_back(*modes);
    else if (outliers.size() == 1 && arms.size() == 2)
        found.push_back(outliers.front());
    else if (!outliers.empty())
        found.push_back(
            {.code = FindingCode::Outliers,
             .size = std::max(outliers.front().size, outliers.back().size),
             .count = outliers.front().count + (outliers.size() > 1 ? outliers.back().count : 0)});
}

} // namespace

Findings findCaveats(const MetricResult& metric, const std::vector<Arm>& arms) {
    const std::optional<Costs> costs = costsOf(metric, arms);
    Findings found;
    if (!costs || (*costs)[arms.front()].empty())
        return found;
    findTimePatterns(*costs, arms, metric.openingArm, found);
    findSlowRuns(*costs, arms, found);
    // An order effect splits each arm's runs in two by itself.
    if (const auto order = std::ranges::find(found, FindingCode::OrderEffect, &Finding::code);
        order != found.end()) {
        const double effect = std::abs(std::log(order->size));
        std::erase_if(found, [effect](const Finding& finding) {
            return finding.code == FindingCode::TwoModes && std::log(finding.size) < 1.5 * effect;
        });
    }
    findCoarseness(metric, arms, found);
    for (Finding& finding : found)
        finding.metric = metric.key;
    return found;
}

void doubtGain(std::optional<double> costRatio, Correctness correctness, MetricResult& metric) {
    constexpr double leastPlausible = 0.1;
    if (costRatio && *costRatio <= leastPlausible && metric.isHeadline() && metric.hasDirection &&
        correctness == Correctness::NotChecked)
        metric.caveats.push_back({.code = FindingCode::TooGood, .metric = metric.key, .size = *costRatio});
}

} // namespace pairbench
