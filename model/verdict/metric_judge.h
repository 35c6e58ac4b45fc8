#pragma once

#include "model/statistics/log_ratios.h"
#include "model/verdict/summary.h"
#include "model/verdict/tally.h"

namespace pairbench {

/// The chance of accepting a metric that is above its limit. Acceptance needs all to pass, so it is not
/// divided.
constexpr double acceptanceRisk = 0.05;

/// What a metric's judgement depends on, besides its own values.
struct JudgingTerms {
    Rule rule = Rule::Confidence;
    Looks looks;
    bool finished = false;    // the median rule speaks only at the end
    double rejectionRisk = 0; // this metric's share of the campaign's 5%
    double claimRisk = 0;     // its share of the 2.5% for each of "faster" and "slower"
    Arm openingArm = Arm::Baseline;
    Method method;
};

/// Ratios, interval and verdict: what the choice to go on depends on.
MetricResult judgeMetric(const Series& series, Gate gate, const std::vector<Arm>& arms,
                         const JudgingTerms& terms);

/// Adds what only a reader of the result needs: the direction, and the pairs still needed.
void completeMetric(MetricResult& metric, const JudgingTerms& terms);

/// The median rule's test of a primary: two thirds of the pairs or more were faster.
bool isConsistentGain(const std::vector<double>& ratios);

/// Empty unless every pair has a ratio.
std::optional<LogRatios> logRatiosOf(const MetricResult& metric, Method method);

/// Whether the interval is as narrow as the printed digits allow, so that no further pair can help.
bool isAtClock(const MetricResult& metric);

/// The values that are there.
std::vector<double> presentValues(const std::vector<std::optional<double>>& values);

} // namespace pairbench
