#include "model/plan/comparison_plan.h"

#include "model/plan/plan_reader.h"

namespace pairbench {

PlanSource comparisonPlan(const QString& baseline, const QString& candidate, const QString& limit,
                          const QString& folder) {
    Json workload{{"id", "compare"},
                  {"command",
                   {{"baseline", Placeholders::escapeUnknown(baseline)},
                    {"candidate", Placeholders::escapeUnknown(candidate)}}},
                  {"role", nameOf(limit.isEmpty() ? Role::Info : Role::Control)}};
    if (!limit.isEmpty())
        workload["limit"] = limit;
    const Json document{{"format", planFormat},
                        {"name", excerpt(baseline) + " → " + excerpt(candidate)},
                        {"arms", {{"baseline", Json::object()}, {"candidate", Json::object()}}},
                        {"device", "cpu"},
                        {"max_pairs", maxAutoPairs},
                        {"max_seconds", 10},
                        {"precision_percent", 1},
                        {"workloads", Json::array({workload})}};
    return {nodeFromJson(document), folder};
}

Problems inTermsOfComparison(Problems problems) {
    for (Problem& problem : problems) {
        if (problem.field.startsWith("workloads"))
            problem.field = problem.field.endsWith(".limit") ? "--limit" : problem.field.section('.', 2, 2);
    }
    return problems;
}

} // namespace pairbench
