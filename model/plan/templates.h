#pragma once

#include "model/plan/plan_source.h"

namespace pairbench {

/// The plans in resources/templates, which are built into the programs.
QStringList templateNames();

/// A template as a plan without a file. `home` replaces the ~ that starts a variable's value.
PlanSource loadTemplate(const QString& name, const QString& folder, const QString& home);

/// The same as a file's text, with its comments.
QString templateText(const QString& name, const QString& home);
/// A commented plan that runs, for a command or for none.
QString starterPlan(const QStringList& command);

} // namespace pairbench
