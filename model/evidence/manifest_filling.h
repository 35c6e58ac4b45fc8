#pragma once

#include "model/core/build_identity.h"
#include "model/core/source_build.h"

namespace pairbench {

/// Fills in what a manifest's entry leaves open about an arm that was built from git. A field that is stated
/// and says something else is a problem.
Result<void> fillFromBuild(Json& entry, Arm arm, const SourceBuild& build, const BuildIdentity& identity);

} // namespace pairbench
