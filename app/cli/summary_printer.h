#pragma once

#include "app/cli/commands.h"
#include "model/report/presented_rows.h"

namespace pairbench {

/// One screen that ends with the verdict; or with --json, the summary's document.
void printSummary(const Summary& summary, const CampaignFolder& folder, const Arguments& arguments,
                  const Workbench& workbench, const RowFilter& filter = {});

} // namespace pairbench
