#pragma once

#include "model/verdict/judging_terms.h"
#include "model/verdict/summary.h"

namespace pairbench {

/// Gives each reason for "inconclusive" the time that its further pairs take, and the command that adds them.
void addAdvice(const Evidence& evidence, WorkloadResult& result);

/// What it should take to decide all that more pairs can help: the most for one case, and the time of all.
struct PairAdvice {
    int pairs = 0;
    double seconds = 0;
};
PairAdvice adviceOn(const Summary& summary);

/// An estimate is too low as often as not, and an extension ends as soon as it can.
int pairsToAllow(int estimate);

/// Whether some workload has stopped short of its answer.
bool mayBeExtended(const Summary& summary);

} // namespace pairbench
