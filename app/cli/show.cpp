#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "app/cli/stored_campaign.h"
#include "app/cli/summary_printer.h"
#include "model/campaign/command_list.h"
#include "model/core/suggestion.h"

namespace pairbench {
namespace {

struct ShowFlags {
    RowFilter filter;
    QString sort;
    bool showsCommands = false;
};

int printCommands(const Summary& summary, const CampaignFolder& folder, const std::vector<ResultRow>& rows,
                  bool json) {
    if (!summary.importedFrom.isEmpty() || folder.isHeaderless())
        return refuse({{Text::tr("another tool measured these results, so they cannot be run from here"),
                        folder.path()}},
                      json);
    if (hasForeignCommands(folder) && !json)
        print("# " + foreignCommandsWarning().translated());
    std::set<QString> ids;
    for (const ResultRow& row : rows)
        ids.insert(row.workload->id);
    Json document = Json::object();
    for (const Workload& workload : summary.plan->workloads) {
        for (const Arm& arm : ids.contains(workload.id) ? summary.arms.all() : std::vector<Arm>()) {
            const QStringList lines = pasteableCommands(*summary.plan, workload, arm);
            document[workload.id.toStdString()][arm.name().toStdString()] = lines.join('\n');
            for (const QString& line :
                 json ? QStringList() : QStringList{"# " + workload.id + ", " + arm.name()} + lines)
                print(line);
        }
    }
    if (json)
        printJson(document);
    return exitCode::passed;
}

int showWithFlags(const ShowFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    RowFilter filter = flags.filter;
    filter.sort = fromName<RowSort>(flags.sort.toLower());
    if (!filter.sort && !flags.sort.isEmpty())
        return refuse({{Text::tr("unknown value “%1”; %2")
                            .with(excerpt(flags.sort), suggestion(flags.sort, allNames<RowSort>())),
                        {},
                        0,
                        "--sort"}},
                      arguments.json);
    return withStoredCampaign(
        arguments, workbench, [&](const Summary& summary, const CampaignFolder& folder) {
            std::vector<ResultRow> rows = resultRows(summary);
            const QString example = rows.front().name();
            std::erase_if(rows, [&](const ResultRow& row) { return !filter.matches(row); });
            if (rows.empty())
                return refuse(
                    {{Text::tr("no case matches “%1”; one is called “%2”, and * stands for any text")
                          .with(excerpt(filter.caseGlob), example),
                      {},
                      0,
                      "--case"}},
                    arguments.json);
            if (flags.showsCommands)
                return printCommands(summary, folder, rows, arguments.json);
            printSummary(summary, folder, arguments, workbench, filter);
            return exitCode::passed;
        });
}

} // namespace

int showCommand(const Arguments& arguments, const Workbench& workbench) {
    return showWithFlags({}, arguments, workbench);
}

void declareShow(CommandLine& line) {
    const auto flags = std::make_shared<ShowFlags>();
    line.add("show", withFlags(flags, showWithFlags), Text::tr("Show one campaign"))
        .examples({"pairbench show latest", "pairbench show latest~1 --case 'Rope*' --sort name"})
        .value("campaign", "CAMPAIGN", line.arguments().campaign, Text::tr("An id, a folder, or latest"))
        .flag("--all", flags->filter.isAll, Text::tr("Every case and every caveat"))
        .value("--case", "GLOB", flags->filter.caseGlob, Text::tr("Only for these cases"))
        .value("--sort", "KEY", flags->sort, Text::tr("One of %1").with(allNames<RowSort>().join(", ")))
        .offering(allNames<RowSort>())
        .flag("--commands", flags->showsCommands, Text::tr("Print what ran, to be pasted into a shell"))
        .value("--limit", "LIMIT", line.arguments().limit,
               Text::tr("What if this were the limit? Nothing is stored"));
}

} // namespace pairbench
