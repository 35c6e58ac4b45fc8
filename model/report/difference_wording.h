#pragma once

#include "model/verdict/summary.h"

namespace pairbench {

/// "libblas.so.3", "executable", "$THREADS"
Text differenceName(const ArmDifference& difference);

/// What sets the arms apart, over all workloads, in one sentence. Empty for a sweep.
Text differencesSentence(const Summary& summary);

} // namespace pairbench
