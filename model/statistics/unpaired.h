#pragma once

#include <optional>
#include <span>
#include <utility>

namespace pairbench {

constexpr double unpairedConfidence = 0.95;

/// Bounds on the ratio of `after` to `before`, from two independent sets of positive values: those of the
/// Mann–Whitney test, or of Welch's where the values are too few for ranks. Empty with fewer than two a side.
std::optional<std::pair<double, double>> unpairedRatioBounds(std::span<const double> before,
                                                             std::span<const double> after);

} // namespace pairbench
