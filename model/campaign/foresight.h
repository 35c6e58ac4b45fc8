#pragma once

#include "model/campaign/preflight.h"

// What is known before the first run to keep a campaign from its verdict, so that nobody waits hours for it.

namespace pairbench {

/// Everything that keeps a workload from qualifying. The plan has its claims. Of an arm from git that is not
/// built yet, what the build will fill in is passed over.
Problems findManifestObstacles(const Plan& plan, const Preflight& ready);

/// Arms from git whose runs would not be of their own builds.
Problems findSharedBuilds(const Plan& plan, const Preflight& ready);

std::vector<Text> foreseeFailures(const Plan& plan, const Preflight& ready);

} // namespace pairbench
