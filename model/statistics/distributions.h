#pragma once

namespace pairbench {

/// The value that Student's t exceeds with probability `tail`.
double studentCritical(int degreesOfFreedom, double tail);

/// The largest k for which the k-th smallest of `count` values lies above their population's median with
/// probability at most `tail`; 0 when even the smallest will not do.
int signTestRank(int count, double tail);

} // namespace pairbench
