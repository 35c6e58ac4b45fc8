#include "model/archive/import.h"

#include "app/cli/console.h"
#include "app/cli/reading_flags.h"
#include "model/archive/campaign_entry.h"

namespace pairbench {
namespace {

struct ImportFlags {
    QStringList paths;
    ReadingFlags reading;
};

int importCommand(const ImportFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    const Result<FileReading> how = flags.reading.check();
    if (!how)
        return refuse({how.error()}, arguments.json);
    const ImportOutcome outcome =
        importResults(flags.paths, workbench.store, Secrets(workbench.environment.entries()), *how);
    for (const Problem& warning : outcome.warnings)
        printWarning(warning.describe());
    if (outcome.campaigns.empty())
        return refuse(outcome.problems, arguments.json);
    printProblems(outcome.problems);

    Json list = Json::array();
    Table table;
    for (const Text& title : {Text::tr("Campaign"), Text::tr("Name"), Text::tr("State")})
        table.addColumn(title);
    for (const auto& [folder, isNew] : outcome.campaigns) {
        const CampaignEntry entry = readEntry(folder);
        list.push_back(toJson(entry));
        list.back()["new"] = isNew;
        table.addRow({entry.id, entry.name,
                      (isNew ? Text::tr("imported") : Text::tr("already in the store")).translated()});
    }
    arguments.json ? printJson(list) : table.print();
    return outcome.problems.empty() ? exitCode::passed : exitCode::badInput;
}

} // namespace

void declareImport(CommandLine& line) {
    const auto flags = std::make_shared<ImportFlags>();
    flags->reading.declare(
        line.add("import", withFlags(flags, importCommand),
                 Text::tr("Turn other tools' results into campaigns"))
            .examples({"pairbench import results/"})
            .values("paths", "PATH", flags->paths, Text::tr("Result files, or folders of them")));
}

} // namespace pairbench
