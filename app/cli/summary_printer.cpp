#include "app/cli/summary_printer.h"

#include "app/cli/console.h"
#include "app/cli/report_printer.h"
#include "model/export/export.h"
#include "model/report/sentences.h"
#include "model/report/summary_json.h"
#include "model/report/sweep_report.h"

#include <QFileInfo>

namespace pairbench {
namespace {

constexpr size_t mostSweepRows = 12;

// By which a command that is typed next finds it.
QStringList wordsFor(const CampaignFolder& folder, const Arguments& arguments, const Store& store) {
    const QFileInfo place(folder.path());
    const QString id =
        place.path() == store.measurements() ? store.shortIds().value(place.fileName()) : QString();
    return QStringList{id.isEmpty() ? folder.path() : id} +
           (arguments.store.isEmpty() ? QStringList() : QStringList{"--store", arguments.store});
}

} // namespace

void printSummary(const Summary& summary, const CampaignFolder& folder, const Arguments& arguments,
                  const Workbench& workbench, const RowFilter& filter) {
    if (arguments.isSilent)
        return printError(printable(headline(summary).translated()));
    if (arguments.json)
        return printJson(toJson(summary));
    if (arguments.quiet)
        return printParagraph({}, headline(summary).translated());
    Presentation shown = present(summary, filter, wordsFor(folder, arguments, workbench.store));
    if (const Text origin = originOf(summary, folder); !origin.isEmpty())
        shown.context.insert(shown.context.begin(), origin);
    if (filter.isAll || shown.tone == Verdict::Invalid)
        shown.context.push_back(Text::tr("Stored in %1").with(folder.path()));

    // What a sweep is held against comes first, so that the verdict stays last.
    Report sweep = sweepReport(summary);
    if (const Text comparison = std::exchange(sweep.headline, {}); !comparison.isEmpty())
        shown.context.push_back(comparison);
    if (!sweep.tables.empty() || !sweep.lines.empty() || !sweep.warnings.empty()) {
        printReport(sweep, filter.isAll ? std::nullopt : std::optional(mostSweepRows));
        print();
    }
    Screen screen = outputScreen();
    if (filter.unfolds())
        screen.lines = 0;
    for (const QString& line : terminalLines(shown, screen, Text::tr("see show --all")))
        printColoured(line);
}

} // namespace pairbench
