#pragma once

#include "model/process/launcher.h"

namespace pairbench {

/// How a process ended, or why it did not start.
Text describeEnding(const LaunchResult& result, const LaunchRequest& request);

/// The same, with the last words on its standard error.
Text describeFailure(const LaunchResult& result, const LaunchRequest& request);

} // namespace pairbench
