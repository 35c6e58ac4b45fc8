#pragma once

#include "model/process/launcher.h"

namespace pairbench {

/// How a process failed, with the last words on its standard error.
Text describeFailure(const LaunchResult& result, const LaunchRequest& request);

} // namespace pairbench
