#include "app/cli/campaign_driver.h"
#include "app/cli/command_line.h"
#include "app/cli/consent.h"
#include "app/cli/delivery.h"
#include "model/store/origin.h"

namespace pairbench {
namespace {

struct ExtendFlags : ExtendRequest {
    bool yes = false;
};

int extendCommand(const ExtendFlags& request, const Arguments& arguments, const Workbench& workbench) {
    const Result<CampaignFolder> folder = workbench.store.find(arguments.campaign);
    if (!folder)
        return refuseWithReports({folder.error()}, arguments);
    if (const Checked<void> agreed =
            liesWhereItRan(*folder) ? Checked<void>() : askToRunCommandsOf(*folder, {}, request.yes);
        !agreed)
        return refuseWithReports(agreed.error(), arguments);
    return runAndReport(arguments, workbench,
                        [&](CampaignSession& session) { session.resume(*folder, request); });
}

} // namespace

void declareExtend(CommandLine& line) {
    const auto flags = std::make_shared<ExtendFlags>();
    CommandSyntax syntax = line.add("extend", withFlags(flags, extendCommand),
                                    Text::tr("Add pairs to what a campaign left undecided"));
    syntax.examples({"pairbench extend latest --pairs 40"})
        .value("campaign", "CAMPAIGN", line.arguments().campaign, Text::tr("An id, a folder, or latest"))
        .integer("--pairs", flags->pairs, Text::tr("The most to add for a case (default: max_pairs again)"))
        .number("--seconds", "S", flags->seconds, Text::tr("The most seconds for a workload"))
        .values("--only", "ID", flags->only, Text::tr("Run only these workloads"))
        .value("--case", "GLOB", flags->caseGlob, Text::tr("Only for these cases"))
        .flag("--yes", flags->yes, Text::tr("Run commands that came from elsewhere without asking"));
    declareDelivery(syntax, line.arguments());
}

} // namespace pairbench
