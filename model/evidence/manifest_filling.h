#pragma once

#include "model/core/build_identity.h"
#include "model/core/source_build.h"
#include "model/plan/manifest_entry.h"

namespace pairbench {

/// Fills in what a manifest's entry leaves open about an arm that was built from git. A field that is stated
/// and says something else is a problem.
Result<void> fillFromBuild(ManifestEntry& entry, const Arm& arm, const SourceBuild& build,
                           const BuildIdentity& identity, const QString& bundledCompiler);

} // namespace pairbench
