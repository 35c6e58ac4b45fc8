#pragma once

#include "model/evidence/build_capture.h"
#include "model/plan/plan.h"

namespace pairbench {

/// Changes with whatever may change what a build makes: the source, the command, the environment, and the
/// tools.
QString buildKey(const QString& treeHash, const QString& patchSha256, const BuildRecipe& recipe,
                 const ArmSource& source, const QStringList& keep, const Json& toolchain);

} // namespace pairbench
