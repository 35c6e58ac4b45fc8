#pragma once

#include "model/plan/plan.h"
#include "model/store/store.h"

namespace pairbench {

/// Everything that running a stored campaign would execute or generate, a line for each, as one could type
/// it.
Checked<QStringList> listCommands(const CampaignFolder& folder, const QString& planFolder = {});

/// Whether it holds commands that somebody else may have written.
bool hasForeignCommands(const CampaignFolder& folder);
Text foreignCommandsWarning();

/// One run with all its steps, as lines for a shell.
QStringList pasteableCommands(const Plan& plan, const Workload& workload, const Arm& arm);

} // namespace pairbench
