#pragma once

#include "model/plan/node.h"
#include "model/plan/plan_source.h"

namespace pairbench {

// For editors: these take any document, valid or not.

/// What sets a plan's arms apart.
enum class PlanShape { Commands, Builds, Revisions, Settings, OneBuild };

PlanShape shapeOf(const Node& document);
/// What only its former shape had goes.
Node reshaped(Node document, PlanShape shape);
/// One empty workload.
Node blankPlan(PlanShape shape);
/// The variables that any arm has, in order.
QStringList armVariables(const Node& document);
/// The names in braces in a workload's command that nothing defines.
QStringList openPlaceholders(const Node& document, const Node& workload);
/// Every arm gets it, with no value yet.
Node withArmVariable(Node document, const QString& name);

/// One that sets the arms apart and that nothing uses, so that they would all run the same; else empty.
QString unusedArmVariable(const PlanSource& source);

} // namespace pairbench
