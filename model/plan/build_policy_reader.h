#pragma once

#include "model/plan/plan.h"
#include "model/plan/run_options.h"

namespace pairbench {

/// `repository`, `build` and the arms' revisions. `plan` needs its arms and its folder.
BuildPolicy readBuildPolicy(const Field& document, const PlanValues& values, const Plan& plan,
                            const std::vector<ArmFields>& arms, const RunOptions& options);

} // namespace pairbench
