#pragma once

#include "model/verdict/contrast_judge.h"

namespace pairbench {

/// One metric's values, contrasts, ranking and caveats.
MetricResult judgeMetric(const Evidence& evidence, const Series& series, const JudgingTerms& terms);

/// `against`; in a ranking where that has failed, the first arm that has not.
Arm referenceOf(const Plan& plan, const Tally& tally);

} // namespace pairbench
