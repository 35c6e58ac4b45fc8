#include "app/cli/campaign_driver.h"
#include "app/cli/console.h"

namespace pairbench {

int resumeCommand(const Arguments& arguments, const Workbench& workbench) {
    const Result<CampaignFolder> folder = workbench.store.find(arguments.campaign);
    if (!folder)
        return refuse({folder.error()}, arguments.json);
    return reportOutcome(driveCampaign(workbench, [&](CampaignSession& session) { session.resume(*folder); }),
                         arguments.json);
}

} // namespace pairbench
