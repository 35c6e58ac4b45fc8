#pragma once

#include "model/builds/build_key.h"
#include "model/builds/repository.h"
#include "model/campaign/job.h"
#include "model/plan/secrets.h"

namespace pairbench {

/// In a build's identity: the hash of all that it read outside its tree.
inline const QString outsideFilesKey = QStringLiteral("files_outside_tree");

struct BuildOrder {
    const Plan& plan;
    Arm arm;
    const Repository& repository;
    const SourceBuild& source;
    const QByteArray& patch;
    const BuildHost& host;
    const Secrets& secrets;

    BuildRecipe recipeIn(const QString& folder) const;
};

Result<Json> toolchainOf(const BuildRecipe& recipe);

/// Checks out and builds, once no pair is being timed. The caller holds the slot's lock.
Result<void> makeBuild(const BuildOrder& order, const BuildSlot& slot, const Job& job);

/// Whether this says that the arm's revision cannot be built, which is no fault of the plan or the machine.
bool isBuildFailure(const Problem& problem, const Arm& arm);

} // namespace pairbench
