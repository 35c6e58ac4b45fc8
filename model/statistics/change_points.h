#pragma once

#include <cstddef>
#include <vector>

namespace pairbench {

struct ChangePoint {
    size_t index = 0;    // of the first value after it
    size_t earliest = 0; // about 95% bounds on `index`
    size_t latest = 0;
    double before = 0; // the levels on both sides
    double after = 0;
};

/// Where the mean of a series shifts by `leastShift` or more. A lone spike is no shift.
///
/// This is PELT (Killick, Fearnhead and Eckley, 2012) with a Gaussian cost. Each point that it proposes must
/// then pass a t-test that allows for all the places where it could have been.
std::vector<ChangePoint> findChangePoints(std::vector<double> values, double leastShift);

} // namespace pairbench
