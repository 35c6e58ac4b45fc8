#pragma once

#include "model/plan/plan.h"
#include "model/verdict/finding.h"
#include "model/verdict/tally.h"

namespace pairbench {

/// Why a workload's runs are not the evidence that its manifest asks for. Nothing without a manifest.
Findings findEvidenceReasons(const Plan& plan, const Workload& workload, const Tally& tally);

/// The same in the contract's words and order, with what failed or missing runs add. While there are any,
/// the contract gives no ratios.
QStringList findContractObstacles(const Plan& plan, const Workload& workload, const Tally& tally,
                                  bool complete);

} // namespace pairbench
