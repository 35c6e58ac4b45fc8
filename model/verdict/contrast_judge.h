#pragma once

#include "model/verdict/judging_terms.h"
#include "model/verdict/summary.h"

namespace pairbench {

/// The ratios alone.
ContrastResult pairUp(const Series& series, const Contrast& arms, const Tally& tally, Method method,
                      bool allowsZero);

/// Stands for the ratio of a count to zero. It lies beyond any limit, and is never shown.
constexpr double beyondRatios = 1e12;
/// Empty unless both are above zero or, where that is allowed, zero.
std::optional<double> costRatioOf(std::optional<double> reference, std::optional<double> subject,
                                  Better better, bool allowsZero = false);

/// With its interval and verdict: what the choice to go on depends on.
ContrastResult judgeContrast(const Series& series, const Contrast& arms, Gate gate, const Tally& tally,
                             const JudgingTerms& terms);

/// Adds what only a reader of the result needs: the direction, and the pairs still needed.
void completeContrast(ContrastResult& contrast, const MetricResult& metric, const JudgingTerms& terms);

/// Values that are missing or cannot be compared. They block a gate, and are only worth knowing beside an
/// ungated number.
Findings findGaps(const Series& series, const std::vector<Arm>& arms, Gate gate, const Tally& tally);

/// The median rule's test of a primary: two thirds of the pairs or more were faster.
bool isConsistentGain(const std::vector<double>& ratios);

/// Empty unless every pair has a ratio.
std::optional<LogRatios> logRatiosOf(const ContrastResult& contrast, Method method, Scatter pooled = {});
std::vector<double> logarithmsOf(const std::vector<std::optional<double>>& ratios);
/// Twelve digits, so that a ratio exactly on a limit does not land beside it by way of log and exp.
double ratioFromLog(double logRatio);
std::optional<Interval> intervalOf(const LogRatios& ratios, double riskBelow, double riskAbove, Looks looks);

/// Whether the interval is as narrow as the printed digits allow, so that no further pair can help.
bool isAtClock(const ContrastResult& contrast);
bool isPreciseTo(const ContrastResult& contrast, double percent);

/// The values that are there.
std::vector<double> presentValues(const std::vector<std::optional<double>>& values);

} // namespace pairbench
