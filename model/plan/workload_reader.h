#pragma once

#include "model/plan/field.h"
#include "model/plan/plan.h"

namespace pairbench {

/// Every workload of the document, matrices expanded. `plan` needs its arms and its folder.
std::vector<Workload> readWorkloads(const Field& document, const Plan& plan);

} // namespace pairbench
