#include "app/cli/console.h"
#include "app/cli/reading_flags.h"
#include "app/cli/report_printer.h"
#include "model/archive/baselines.h"
#include "model/report/diff_report.h"
#include "model/report/markdown.h"

namespace pairbench {
namespace {

struct DiffFlags {
    QStringList sides;
    std::optional<double> threshold = defaultThresholdPercent;
    QString format = "text";
    QString output;
    ReadingFlags reading;
    QString oldUnit;
    QString newUnit;
    bool all = false;
    bool strict = false;
};

Result<void> checkFlags(const DiffFlags& flags) {
    if (flags.sides.size() > 2)
        return failure(Text::tr("give two things to compare, the old one first"));
    if (*flags.threshold < 0)
        return failure(Text::tr("--threshold is a percentage of zero or more"));
    if (!QStringList{"text", "md", "markdown", "json"}.contains(flags.format))
        return failure(Text::tr("--format is text, md or json, not “%1”").with(excerpt(flags.format)));
    return {};
}

Checked<Snapshot> loadSide(const QString& reference, const Result<FileReading>& how, const Store& store) {
    return how ? loadSnapshot(reference, store, *how) : std::unexpected(Problems{how.error()});
}

int diffCommand(const DiffFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    if (const Result<void> valid = checkFlags(flags); !valid)
        return refuse({valid.error()}, arguments.json);
    const Checked<Snapshot> before =
        flags.sides.size() == 2
            ? loadSide(flags.sides.front(), flags.reading.check(flags.oldUnit), workbench.store)
            : loadDefaultBaseline(flags.sides.back(), workbench.store);
    const Checked<Snapshot> after =
        before ? loadSide(flags.sides.back(), flags.reading.check(flags.newUnit), workbench.store) : before;
    if (!after)
        return refuse(after.error(), arguments.json);

    const Diff diff = diffOf(*before, *after, {*flags.threshold, flags.all});
    const QByteArray document =
        flags.format == "json" ? toJsonDocument(toJson(diff)) : toMarkdown(reportOf(diff)).toUtf8();
    if (const Result<void> saved =
            flags.output.isEmpty() ? Result<void>() : saveReport(flags.output, document);
        !saved)
        return refuse({saved.error()}, arguments.json);
    if (arguments.json)
        printJson(toJson(diff));
    else if (flags.format == "text" || !flags.output.isEmpty())
        printReport(reportOf(diff));
    else
        printBytes(document);

    if (flags.strict && diff.count(DiffStatus::Regression) > 0)
        return exitCode::rejected;
    if (flags.strict && diff.count(DiffStatus::Failed) + diff.count(DiffStatus::Missing) > 0)
        return exitCode::invalid;
    return flags.strict && diff.count(DiffStatus::Unclear) > 0 ? exitCode::inconclusive : exitCode::passed;
}

} // namespace

void declareDiff(CommandLine& line) {
    const auto flags = std::make_shared<DiffFlags>();
    flags->reading.declare(
        line.add("diff", withFlags(flags, diffCommand), Text::tr("Compare two campaigns or result files"))
            .examples({"pairbench diff old.json new.json", "pairbench diff latest~1 latest"})
            .values("sides", "[OLD] NEW", flags->sides,
                    Text::tr("Campaigns or result files; OLD defaults to the pin of NEW's plan"))
            .number("--threshold", "PCT", flags->threshold,
                    Text::tr("The least change that counts (default: 3)"))
            .value("--format", "text|md|json", flags->format, Text::tr("How to print it"))
            .value("--output,-o", "FILE", flags->output,
                   Text::tr("Also write it to a file, as Markdown or JSON"))
            .flag("--all", flags->all, Text::tr("Compare every metric, not only each case's main one"))
            .flag("--strict", flags->strict,
                  Text::tr(
                      "Exit with 1 for a regression, 4 for a failed or missing case, 3 for an unclear one"))
            .value("--old-unit", "UNIT", flags->oldUnit, Text::tr("--unit for the old side alone"))
            .value("--new-unit", "UNIT", flags->newUnit, Text::tr("--unit for the new side alone")));
}

} // namespace pairbench
