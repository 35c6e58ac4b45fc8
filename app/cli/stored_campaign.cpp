#include "app/cli/stored_campaign.h"

#include "app/cli/console.h"
#include "model/archive/campaign_entry.h"

namespace pairbench {

int withStoredCampaign(const Arguments& arguments, const Workbench& workbench,
                       const std::function<int(const Summary&, const CampaignFolder&)>& use) {
    const Result<CampaignFolder> folder = workbench.store.find(arguments.campaign);
    if (!folder)
        return refuse({folder.error()}, arguments.json);
    const Checked<Summary> summary =
        arguments.limit.isEmpty() ? loadSummary(*folder) : loadWhatIf(*folder, arguments.limit);
    return summary ? use(*summary, *folder) : refuse(summary.error(), arguments.json);
}

} // namespace pairbench
