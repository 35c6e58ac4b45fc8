#include "model/export/export.h"

#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "app/cli/stored_campaign.h"
#include "model/archive/campaign_entry.h"
#include "model/core/suggestion.h"
#include "model/export/runs_table.h"
#include "model/report/summary_json.h"

namespace pairbench {
namespace {

struct ExportFlags {
    QStringList campaigns;
    QStringList outputs;
    bool takesAll = false;
};

Result<const ExportFormat*> formatFor(const QString& output, const QString& named) {
    const ExportFormat* ofFile = exportFormatOfFile(output);
    if (const ExportFormat* format =
            named.isEmpty() && ofFile ? ofFile : exportFormatNamed(named.isEmpty() ? "json" : named))
        return format;
    return std::unexpected(Problem{
        Text::tr("unknown value “%1”; %2").with(excerpt(named), suggestion(named, exportFormatNames())),
        {},
        0,
        "--format"});
}

int exportRuns(const ExportFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    std::vector<CampaignFolder> folders =
        flags.takesAll ? workbench.store.campaigns() : std::vector<CampaignFolder>();
    std::ranges::reverse(folders);
    for (const QString& reference : flags.campaigns) {
        const Result<CampaignFolder> folder = workbench.store.find(reference);
        if (!folder)
            return refuse({folder.error()}, arguments.json);
        if (std::ranges::count(folders, folder->path(), &CampaignFolder::path) == 0)
            folders.push_back(*folder);
    }
    RunsTable table;
    for (const CampaignFolder& folder : folders) {
        if (const Checked<Summary> summary = loadSummary(folder))
            table.add(*summary, folder);
        else if (flags.takesAll)
            printWarning(summary.error().front().describe());
        else
            return refuse(summary.error(), arguments.json);
    }
    const QByteArray csv = table.csv();
    for (const QString& output : flags.outputs.isEmpty() ? QStringList{"-"} : flags.outputs) {
        if (output == "-" && !arguments.json)
            printBytes(csv);
        else if (const Result<void> saved = output == "-" ? Result<void>() : saveReport(output, csv); !saved)
            return refuse({saved.error()}, arguments.json);
    }
    if (arguments.json)
        printJson(arrayOf(folders, [](const CampaignFolder& folder) { return toJson(readEntry(folder)); }));
    return exitCode::passed;
}

Checked<void> exportOne(const Summary& summary, const CampaignFolder& folder, const QString& output,
                        const Arguments& arguments) {
    const ExportFormat& format = *formatFor(output, arguments.format).value();
    if (output != "-")
        return exportToFile(summary, folder, format, output);
    if (!format.text)
        PAIRBENCH_TRY(exportToFile(summary, folder, format, exportFileName(summary, format)));
    if (!arguments.json)
        format.text ? printBytes(format.text(summary, folder))
                    : print(Text::tr("Wrote %1").with(exportFileName(summary, format)).translated());
    return {};
}

int exportCommand(const ExportFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    if (const auto format = formatFor({}, arguments.format); !format)
        return refuse({format.error()}, arguments.json);
    if (flags.campaigns.isEmpty() && !flags.takesAll)
        return refuse({{Text::tr("name a campaign, such as latest")}}, arguments.json);
    if (arguments.format == "runs")
        return exportRuns(flags, arguments, workbench);
    if (flags.campaigns.size() > 1 || flags.takesAll)
        return refuse({{Text::tr("only --format runs takes several campaigns")}}, arguments.json);
    Arguments chosen = arguments;
    chosen.campaign = flags.campaigns.front();
    return withStoredCampaign(chosen, workbench, [&](const Summary& summary, const CampaignFolder& folder) {
        for (const QString& output : flags.outputs.isEmpty() ? QStringList{"-"} : flags.outputs) {
            if (const Checked<void> saved = exportOne(summary, folder, output, arguments); !saved)
                return refuse(saved.error(), arguments.json);
        }
        if (arguments.json)
            printJson(toJson(summary));
        return exitCode::passed;
    });
}

} // namespace

void declareExport(CommandLine& line) {
    const auto flags = std::make_shared<ExportFlags>();
    line.add("export", withFlags(flags, exportCommand), Text::tr("Write a campaign's report"))
        .examples({"pairbench export latest -o result.html -o result.md",
                   "pairbench export --all --format runs -o runs.csv"})
        .values("campaign", "CAMPAIGN", flags->campaigns, Text::tr("An id, a folder, or latest"))
        .optional()
        .flag("--all", flags->takesAll, Text::tr("Every campaign, for --format runs"))
        .value("--format", qPrintable(exportFormatNames().join('|')), line.arguments().format,
               Text::tr("The report's format (default: by the file's name, else json)"))
        .repeated("--output,-o", "FILE", flags->outputs,
                  Text::tr("Where to write it (default: standard output)"));
}

} // namespace pairbench
