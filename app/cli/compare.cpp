#include "app/cli/campaign_driver.h"
#include "model/plan/comparison_plan.h"

#include <QDir>

namespace pairbench {

int compareCommand(const Arguments& arguments, const Workbench& workbench) {
    const CampaignRequest request{
        comparisonPlan(arguments.baseline, arguments.candidate, arguments.limit, QDir::currentPath()),
        arguments.run, arguments.label};
    CampaignOutcome outcome =
        driveCampaign(workbench, [&](CampaignSession& session) { session.start(request); });
    // The user wrote no plan, so its field names would mean nothing.
    for (Problem& problem : outcome.problems) {
        if (problem.field.startsWith("workloads"))
            problem.field = problem.field.endsWith(".limit") ? "--limit" : problem.field.section('.', 2, 2);
    }
    return reportOutcome(outcome, arguments.json);
}

} // namespace pairbench
