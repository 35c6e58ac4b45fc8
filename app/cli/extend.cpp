#include "app/cli/campaign_driver.h"
#include "app/cli/command_line.h"
#include "app/cli/consent.h"
#include "app/cli/console.h"
#include "model/campaign/command_list.h"

namespace pairbench {
namespace {

struct ExtendFlags : ExtendRequest {
    bool yes = false;
};

int extendCommand(const ExtendFlags& request, const Arguments& arguments, const Workbench& workbench) {
    const Result<CampaignFolder> folder = workbench.store.find(arguments.campaign);
    if (!folder)
        return refuse({folder.error()}, arguments.json);
    if (const Checked<void> agreed =
            liesWhereItRan(*folder) ? Checked<void>() : askToRunCommandsOf(*folder, {}, request.yes);
        !agreed)
        return refuse(agreed.error(), arguments.json);
    const CampaignOutcome outcome =
        driveCampaign(workbench, [&](CampaignSession& session) { session.resume(*folder, request); });
    return reportOutcome(outcome, arguments.json);
}

} // namespace

void declareExtend(CommandLine& line) {
    const auto flags = std::make_shared<ExtendFlags>();
    line.add("extend", withFlags(flags, extendCommand),
             Text::tr("Add pairs to what a campaign left undecided"))
        .value("campaign", "CAMPAIGN", line.arguments().campaign, Text::tr("An id, a folder, or latest"))
        .integer("--pairs", flags->pairs, Text::tr("The most to add for a case (default: max_pairs again)"))
        .number("--seconds", "S", flags->seconds, Text::tr("The most seconds for a workload"))
        .values("--only", "ID", flags->only, Text::tr("Run only these workloads"))
        .value("--case", "GLOB", flags->caseGlob, Text::tr("Only for these cases"))
        .flag("--yes", flags->yes, Text::tr("Run commands that came from elsewhere without asking"));
}

} // namespace pairbench
