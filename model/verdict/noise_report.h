#pragma once

#include "model/verdict/summary.h"

namespace pairbench {

/// Pairs that a same-build campaign runs under `pairs: auto`: enough to know the noise within about a third.
constexpr int sameBuildPairs = 20;

/// What this metric's scatter means for campaigns under `policy`. `limit` is the plan's own for the metric.
std::optional<NoiseReport> reportNoise(const ContrastResult& contrast, double limit, const Plan& plan,
                                       double secondsPerPair);

} // namespace pairbench
