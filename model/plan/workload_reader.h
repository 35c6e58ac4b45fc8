#pragma once

#include "model/plan/arms_reader.h"
#include "model/plan/field.h"
#include "model/plan/plan.h"

namespace pairbench {

/// Every workload of the document, matrices expanded. `plan` needs its arms and its folder.
std::vector<Workload> readWorkloads(const Field& document, const Plan& plan,
                                    const std::vector<ArmFields>& arms, const CredentialFinder& secrets);

} // namespace pairbench
