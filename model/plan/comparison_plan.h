#pragma once

#include "model/plan/comparison_request.h"
#include "model/plan/plan_source.h"

namespace pairbench {

struct Comparison {
    PlanSource source;
    std::vector<ComparedCommand> commands; // in the order of the arms
    std::vector<Text> hints;
};

/// The plan that asks how commands differ: until the intervals are within ±1%, or five seconds for each have
/// passed. Nothing is gated unless there is a limit.
Result<Comparison> comparisonOf(const ComparisonRequest& request, const QString& folder);
/// The user wrote no plan, so its field names would mean nothing.
Problems inTermsOfComparison(Problems problems);

} // namespace pairbench
