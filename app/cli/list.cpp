#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/archive/campaign_entry.h"
#include "model/history/history_index.h"
#include "model/report/formats.h"

namespace pairbench {

int listCommand(const Arguments& arguments, const Workbench& workbench) {
    const std::vector<CampaignEntry> entries = listCampaigns(workbench.store);
    if (arguments.json) {
        printJson(arrayOf(entries, [](const CampaignEntry& entry) { return toJson(entry); }));
        return exitCode::passed;
    }
    if (entries.empty()) {
        print(Text::tr(
                  "There are no campaigns in %1 yet. Start one with “pairbench run” or “pairbench compare”.")
                  .with(workbench.store.root())
                  .translated());
        return exitCode::passed;
    }
    const QHash<QString, QString> shortIds = workbench.store.shortIds();
    Table table(true);
    for (const Text& title :
         {Text::tr("Campaign"), Text::tr("Started"), Text::tr("Verdict"), Text::tr("Name")})
        table.addColumn(title);
    for (const CampaignEntry& entry : entries)
        table.addRow({shortIds.value(entry.id), formatMoment(entry.started), entry.statusText().translated(),
                      Text::join({entry.name, entry.label, entry.pinned ? Text::tr("pinned") : Text(),
                                  entry.isImported ? Text::tr("imported") : Text(), entry.problem},
                                 " · ")
                          .translated()});
    table.print();
    return exitCode::passed;
}

} // namespace pairbench
