#pragma once

#include <span>
#include <vector>

namespace pairbench {

// All of these need at least one value.

double mean(std::span<const double> values);
double median(std::vector<double> values);
/// `share` is from 0 to 1. Between two values it lies on the line that joins them.
double quantile(std::vector<double> values, double share);
/// The sum of squared distances from the mean.
double sumOfSquares(std::span<const double> values);
/// A standard deviation that outliers do not move: the scaled median absolute deviation.
double robustSpread(std::span<const double> values);

/// The Hodges–Lehmann estimate: the median of the means of all pairs of values. It never lists the pairs,
/// so it serves a million values too.
double hodgesLehmann(std::span<const double> sorted);

/// The values whose mark is `wanted`. There may be none.
std::vector<double> marked(std::span<const double> values, const std::vector<bool>& marks, bool wanted);

} // namespace pairbench
