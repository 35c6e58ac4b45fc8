#pragma once

#include "model/verdict/judging_terms.h"
#include "model/verdict/summary.h"

namespace pairbench {

/// One arm's values against a metric's `max` and `min`.
struct LimitsResult {
    Verdict verdict = Verdict::Measured; // when there is no such limit
    Findings reasons{};
    std::optional<int> pairsNeeded{};
    bool isAtClock = false;
};

LimitsResult judgeValueLimits(const Evidence& evidence, const Series& series, const Arm& arm,
                              const JudgingTerms& terms);

} // namespace pairbench
