#pragma once

#include "model/verdict/judging_terms.h"
#include "model/verdict/summary.h"

namespace pairbench {

WorkloadResult judgeWorkload(const Evidence& evidence);

/// For a workload that `stop: first-failure` kept from starting.
WorkloadResult skippedWorkload(const Evidence& evidence, const QString& failed);

} // namespace pairbench
