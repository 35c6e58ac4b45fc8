#pragma once

#include <QtGlobal>

namespace pairbench {

/// What the processes that a launcher runs just now have used so far.
struct LivingTree {
    double cpuSeconds = 0;
    qint64 largestPeakBytes = 0;
};
LivingTree treeBelow(qint64 launcher);

} // namespace pairbench
