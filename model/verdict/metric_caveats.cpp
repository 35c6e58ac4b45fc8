#include "model/verdict/metric_caveats.h"

#include "model/statistics/diagnostics.h"
#include "model/verdict/contrast_judge.h"

#include <numeric>

namespace pairbench {
namespace {

// The runs of one arm, or of two in the rounds that they share.
struct Runs {
    std::vector<Arm> arms;
    PerArm<std::vector<double>> values{};
    PerArm<std::vector<double>> costs{}; // logarithms, signed so that more is always worse
};

// Empty when a value is missing or not positive.
std::optional<Runs> runsOf(const MetricResult& metric, const std::vector<Arm>& arms,
                           const std::vector<int>& rounds) {
    Runs runs{arms};
    for (const Arm& arm : arms) {
        for (const int round : rounds) {
            const double value = metric.values[arm][round].value_or(0);
            if (value <= 0)
                return std::nullopt;
            runs.values[arm].push_back(value);
            runs.costs[arm].push_back(metric.better == Better::Lower ? std::log(value) : -std::log(value));
        }
    }
    return rounds.empty() ? std::nullopt : std::optional(runs);
}

void findTimePatterns(const Runs& runs, const std::vector<bool>& subjectWentFirst, Findings& found) {
    const auto& [arms, values, costs] = runs;
    const size_t pairs = costs[arms.front()].size();
    std::vector<double> levels;
    std::vector<double> logRatios;
    for (size_t pair = 0; pair < pairs; ++pair) {
        levels.push_back((costs[arms.front()][pair] + costs[arms.back()][pair]) / 2);
        logRatios.push_back(costs[arms.back()][pair] - costs[arms.front()][pair]);
    }
    if (const std::optional<double> drift = findDrift(levels))
        found.push_back({.code = FindingCode::Drift, .size = std::exp(*drift)});
    if (const std::optional<double> distance = findWandering(logRatios))
        found.push_back({.code = FindingCode::Wandering, .size = std::exp(*distance)});
    if (const std::optional<double> effect = findOrderEffect(logRatios, subjectWentFirst))
        found.push_back({.code = FindingCode::OrderEffect, .size = std::exp(*effect)});
}

void findCoarseness(const MetricResult& metric, const Runs& runs, Findings& found) {
    bool constant = runs.values[runs.arms.front()].size() >= 3;
    double step = 0;
    for (const auto& [arm, values] : runs.values) {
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

void findSlowRuns(const Runs& runs, Findings& found) {
    const auto& [arms, values, costs] = runs;
    double slowStart = 0;
    std::optional<Finding> modes;
    Findings outliers;
    for (const Arm& arm : arms) {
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

Findings findPatterns(const MetricResult& metric, const std::optional<Runs>& runs,
                      const std::vector<bool>& subjectWentFirst) {
    Findings found;
    if (!runs)
        return found;
    findTimePatterns(*runs, subjectWentFirst, found);
    findSlowRuns(*runs, found);
    // An order effect splits each arm's runs in two by itself.
    if (const auto order = std::ranges::find(found, FindingCode::OrderEffect, &Finding::code);
        order != found.end()) {
        const double effect = std::abs(std::log(order->size));
        std::erase_if(found, [effect](const Finding& finding) {
            return finding.code == FindingCode::TwoModes && std::log(finding.size) < 1.5 * effect;
        });
    }
    if (metric.key.name != resourceMetrics::simulatedInstructions) // which ought to repeat
        findCoarseness(metric, *runs, found);
    for (Finding& finding : found)
        finding.metric = metric.key;
    return found;
}

} // namespace

Findings findCaveats(const MetricResult& metric, const ContrastResult& contrast) {
    return findPatterns(metric,
                        runsOf(metric, {contrast.arms.reference, contrast.arms.subject}, contrast.rounds),
                        contrast.subjectWentFirst);
}

Findings findCaveats(const MetricResult& metric, const Arm& only) {
    std::vector<int> rounds(metric.values[only].size());
    std::iota(rounds.begin(), rounds.end(), 0);
    return findPatterns(metric, runsOf(metric, {only}, rounds), std::vector<bool>(rounds.size()));
}

std::optional<Finding> doubtGain(std::optional<double> costRatio, Correctness correctness,
                                 const MetricResult& metric) {
    constexpr double leastPlausible = 0.1;
    if (costRatio && *costRatio <= leastPlausible && metric.isHeadline() && metric.hasDirection &&
        correctness == Correctness::NotChecked)
        return Finding{.code = FindingCode::TooGood, .metric = metric.key, .size = *costRatio};
    return std::nullopt;
}

} // namespace pairbench
