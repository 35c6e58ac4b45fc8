#pragma once

#include "model/plan/plan.h"
#include "model/plan/plan_source.h"
#include "model/plan/run_options.h"

namespace pairbench {

// What a command line changes about a plan. Problems name the flag.

/// --limit, --max-pairs and --max-seconds.
void applyOverrides(const RunOptions& options, Plan& plan, Problems& problems);

Checked<double> readLimitFlag(const QString& written);

/// Writes each NAME=VALUE or ARM.NAME=VALUE into the document, and notes its name in the options.
Checked<void> setVariables(const QStringList& assignments, PlanSource& source, RunOptions& options);

/// The plan's file with the values that --set gave a campaign, as they are stored: with aliases for secrets.
Node withSetVariables(Node file, Node frozen, const RunOptions& options);

} // namespace pairbench
