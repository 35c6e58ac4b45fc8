#pragma once

#include <span>
#include <vector>

namespace pairbench {

// All of these need at least one value.

double mean(std::span<const double> values);
double median(std::vector<double> values);
/// The sum of squared distances from the mean.
double sumOfSquares(std::span<const double> values);
/// A standard deviation that outliers do not move: the scaled median absolute deviation.
double robustSpread(std::span<const double> values);

/// The Hodges–Lehmann estimate: the median of the means of all pairs of values. It never lists the pairs,
/// so it serves a million values too.
double hodgesLehmann(std::span<const double> sorted);

/// The values at even positions, or at odd ones.
std::vector<double> everyOther(std::span<const double> values, size_t first);

} // namespace pairbench
