#pragma once

#include "model/plan/plan.h"
#include "model/process/environment.h"

namespace pairbench {

/// One for each counter of the plan that this machine cannot give.
Problems findMissingCounters(const Plan& plan, const Environment& environment);

} // namespace pairbench
