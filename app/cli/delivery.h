#pragma once

#include "app/cli/command_line.h"
#include "model/ledger/campaign_events.h"

namespace pairbench {

// What the commands that run a campaign share: --report, --fail-on and --quiet.

void declareDelivery(CommandSyntax syntax, Arguments& arguments);
/// Before anything runs, so that no hour is spent on a report that cannot be written.
Checked<void> checkDelivery(const Arguments& arguments);
/// Makes the folder of a file that is to be written later.
Result<void> prepareOutputFile(const QString& path);
/// Each report of a campaign. False when one could not be written, which it says.
bool writeReports(const CampaignOutcome& outcome, const Arguments& arguments);
/// What can be told from a command line that was refused, so that no report of an earlier run stays.
Arguments deliveryIn(const QStringList& words);
/// As refuse(), and leaves each report that can say why.
int refuseWithReports(const Problems& problems, const Arguments& arguments, int code = exitCode::badInput);
int exitCodeOf(Verdict verdict, const Arguments& arguments);

} // namespace pairbench
