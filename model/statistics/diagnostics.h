#pragma once

#include <optional>
#include <span>
#include <vector>

namespace pairbench {

// Patterns that weaken an estimate. Each takes logarithms in run order, and gives the pattern's size as a
// difference of logarithms when it is both unlikely to be chance and large enough to matter.

/// The change from the first value to the last, along a robust trend line.
std::optional<double> findDrift(std::span<const double> levels);

/// How much more the arm that runs second costs. Even pairs start with the baseline.
std::optional<double> findOrderEffect(std::span<const double> logRatios,
                                      const std::vector<bool>& subjectWentFirst);

/// The distance between the highest and the lowest stretch, when neighbouring values are too alike to be
/// independent.
std::optional<double> findWandering(std::span<const double> logRatios);

/// How far the first cost lies above the others.
std::optional<double> findSlowStart(std::span<const double> costs);

/// The distance between two clusters that each hold a fifth of the values or more.
std::optional<double> findTwoModes(std::span<const double> costs);

struct Outliers {
    int count = 0;
    double largest = 0;
};

/// Costs far above the usual.
Outliers findSlowOutliers(std::span<const double> costs);

} // namespace pairbench
