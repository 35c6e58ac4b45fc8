#pragma once

#include "model/devices/machine.h"
#include "model/evidence/build_capture.h"
#include "model/plan/plan.h"

namespace pairbench {

/// What a build that tunes itself to its host can see of it.
struct BuildHost {
    QString processor;
    QStringList features; // of the processor, and the models of the GPUs
};

BuildHost describeBuildHost(const Machine& machine);

/// Changes with whatever is known beforehand to change what a build makes: the source, the command, the
/// environment, the tools and the host.
QString buildKey(const QString& treeHash, const QString& patchSha256, const BuildRecipe& recipe,
                 const ArmSource& source, const BuildPolicy& policy, const Json& toolchain,
                 const BuildHost& host);

} // namespace pairbench
