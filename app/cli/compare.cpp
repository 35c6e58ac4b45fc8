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
    outcome.problems = inTermsOfComparison(outcome.problems);
    return reportOutcome(outcome, arguments.json);
}

} // namespace pairbench
