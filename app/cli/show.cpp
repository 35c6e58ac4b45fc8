#include "app/cli/stored_campaign.h"
#include "app/cli/summary_printer.h"

namespace pairbench {

int showCommand(const Arguments& arguments, const Workbench& workbench) {
    return withStoredCampaign(arguments, workbench,
                              [&](const Summary& summary, const CampaignFolder& folder) {
                                  printSummary(summary, folder, arguments.json);
                                  return exitCode::passed;
                              });
}

} // namespace pairbench
