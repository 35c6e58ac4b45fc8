#pragma once

#include "model/campaign/workbench.h"
#include "model/plan/plan.h"

namespace pairbench {

/// Fails when a plan's `inputs` would replace a file that this store has not generated.
Result<void> checkInputs(const Plan& plan, const Store& store);

/// Writes them. No other campaign replaces one while the locks are held.
Result<std::vector<FileDescriptor>> provideInputs(const Plan& plan, const Workbench& workbench);

} // namespace pairbench
