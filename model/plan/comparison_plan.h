#pragma once

#include "model/plan/plan_source.h"

namespace pairbench {

/// The plan that asks how two commands differ: until the interval is within ±1% or ten seconds have passed.
/// Nothing is gated unless `limit` is given.
PlanSource comparisonPlan(const QString& baseline, const QString& candidate, const QString& limit,
                          const QString& folder);

/// The user wrote no plan, so its field names would mean nothing.
Problems inTermsOfComparison(Problems problems);

} // namespace pairbench
