#pragma once

#include "model/core/build_identity.h"
#include "model/core/hashing.h"

namespace pairbench {

/// Hashes the files that are an arm's build, and the libraries of its runtime folder if it has one.
/// Several files give the hash of their hashes, in order, so that their paths do not matter.
Result<BuildIdentity> identifyBuild(const QStringList& files, const QString& runtimeFolder,
                                    HashCache& hashes);

} // namespace pairbench
