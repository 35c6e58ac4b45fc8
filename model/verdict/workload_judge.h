#pragma once

#include "model/verdict/judging_terms.h"
#include "model/verdict/summary.h"

namespace pairbench {

WorkloadResult judgeWorkload(const Evidence& evidence);

} // namespace pairbench
