#pragma once

#include "model/core/json.h"
#include "model/process/environment.h"

namespace pairbench {

/// The keys `git`, `kernel_tree` and `baselines` of a run's file: the checkouts around `folder`, and the
/// packages that `python` sees. What cannot be found is null; a failure of Python itself adds a warning.
Json collectProvenance(const QString& folder, const QString& python, const Environment& environment,
                       Problems& warnings);

} // namespace pairbench
