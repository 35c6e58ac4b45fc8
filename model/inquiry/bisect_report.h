#pragma once

#include "model/inquiry/bisection.h"
#include "model/report/report.h"

namespace pairbench {

/// One line for a step that has its answer.
Text describeStep(const BisectStep& step);

Report reportOf(const Bisection& bisection);

} // namespace pairbench
