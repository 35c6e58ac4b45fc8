#pragma once

#include "model/plan/plan_source.h"

namespace pairbench {

/// `edited` as YAML, with each comment of `original` at the entry that it stood at. One whose entry is gone
/// moves to what held that entry.
QString yamlWithComments(const Node& edited, const PlanSource& original);
bool hasAnchors(const QString& yaml);

} // namespace pairbench
