#pragma once

#include "app/cli/campaign_driver.h"

namespace pairbench {

// What the commands that stand in for older scripts share.

/// A template's document, to be changed by flags.
Json templateDocument(const QString& name);

/// Text that a plan will not search for placeholders.
QString literal(const QString& text);

/// Absolute, with links followed as far as the path exists.
QString resolvedPath(const QString& path);

/// Gives an arm its runtime folder, and the settings that the template keeps for such an arm.
void setRuntime(Json& plan, const Arm& arm, const QString& folder);

/// One line, spaced and escaped as Python writes it.
QString pythonJson(const Json& json);

/// Runs a plan from the current folder, and hands over each run as it starts and as it ends.
CampaignOutcome runScriptPlan(const Json& plan, const RunOptions& options, const Workbench& workbench,
                              const std::function<void(const RunSpan&)>& started,
                              const std::function<void(const RunRecord&)>& finished);

/// When the campaign did not run to its end: says why, and gives the exit code. The scripts die with 1.
std::optional<int> reportUnfinished(CampaignOutcome outcome, bool json);

} // namespace pairbench
