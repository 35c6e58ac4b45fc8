#pragma once

#include "model/verdict/summary.h"
#include "model/verdict/tally.h"

namespace pairbench {

/// Libraries that were loaded in place of those saved with a build: `WrongLibrary` where that cannot be
/// meant, else `ShadowedLibrary`.
Findings findLibraryFindings(const Plan& plan, const Tally& tally);

/// What sets the arms apart: files, libraries, arguments and variables.
std::vector<ArmDifference> findDifferences(const Plan& plan, const Workload& workload, const Tally& tally);

} // namespace pairbench
