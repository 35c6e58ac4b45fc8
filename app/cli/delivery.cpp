#include "app/cli/delivery.h"

#include "app/cli/console.h"
#include "model/core/files.h"
#include "model/core/suggestion.h"
#include "model/export/export.h"

#include <QFileInfo>
#include <unistd.h>

namespace pairbench {
namespace {

const QStringList failOnValues{"rejected", "invalid", "inconclusive", "none"};

QStringList failingVerdicts(const Arguments& arguments) {
    return arguments.failOn.toLower().remove(' ').split(',', Qt::SkipEmptyParts);
}

Result<void> checkReport(const QString& path, const Arguments& arguments) {
    QStringList suffixes;
    for (const ExportFormat* format : exportFormats())
        suffixes << QString('.') + format->suffix;
    suffixes.removeDuplicates();
    if (!exportFormatOfFile(path))
        return failure(
            Text::tr("a report's format follows its name; end it with one of %1").with(suffixes.join(", ")),
            path);
    if (!arguments.plan.isEmpty() && realPathOf(QFileInfo(path).absoluteFilePath()) ==
                                         realPathOf(QFileInfo(arguments.plan).absoluteFilePath()))
        return failure(Text::tr("this is the plan; choose another name for the report"), path);
    return prepareOutputFile(path);
}

} // namespace

void declareDelivery(CommandSyntax syntax, Arguments& arguments) {
    syntax
        .repeated("--report", "FILE", arguments.reports,
                  Text::tr("Write a report, in the format that its name ends in"))
        .value("--fail-on", "VERDICT,…", arguments.failOn, Text::tr("Any other verdict exits with 0"))
        .offering(failOnValues)
        .flag("--quiet", arguments.quiet, Text::tr("Print only the verdict"));
}

Result<void> prepareOutputFile(const QString& path) {
    PAIRBENCH_TRY(checkReplaceable(path));
    const QFileInfo file(path);
    PAIRBENCH_TRY(makeFolder(file.absolutePath()));
    if (file.isDir() ||
        ::access(QFile::encodeName(file.exists() ? path : file.absolutePath()).constData(), W_OK) != 0)
        return failure(Text::tr("cannot write: %1").with(systemError(file.isDir() ? EISDIR : errno)), path);
    return {};
}

Checked<void> checkDelivery(const Arguments& arguments) {

    for (const QString& verdict : failingVerdicts(arguments)) {
        if (!failOnValues.contains(verdict))
            return std::unexpected(Problems{
                {Text::tr("unknown value “%1”; %2").with(excerpt(verdict), suggestion(verdict, failOnValues)),
                 {},
                 0,
                 "--fail-on"}});
    }
    if (!arguments.failOn.isEmpty() && failingVerdicts(arguments).isEmpty())
        return std::unexpected(Problems{{Text::tr("the value is empty"), {}, 0, "--fail-on"}});
    for (const QString& path : arguments.reports)
        PAIRBENCH_TRY(checked(checkReport(path, arguments)));
    return {};
}

bool writeReports(const CampaignOutcome& outcome, const Arguments& arguments) {
    bool areWritten = true;
    for (const QString& path : arguments.reports) {
        const Checked<void> saved =
            exportToFile(*outcome.summary, outcome.folder, *exportFormatOfFile(path), path);
        if (!saved)
            printProblems(saved.error());
        areWritten = areWritten && saved;
    }
    return areWritten;
}

Arguments deliveryIn(const QStringList& words) {
    Arguments arguments;
    arguments.json = words.contains("--json");
    for (qsizetype at = 0; at < words.size(); ++at) {
        const QString path = words[at] == "--report"             ? words.value(at + 1)
                             : words[at].startsWith("--report=") ? words[at].section('=', 1)
                                                                 : QString();
        // A JSON file may be the plan, in the wrong place.
        if (const ExportFormat* format = exportFormatOfFile(path);
            format && format->failure && format != exportFormatNamed("json") && QFileInfo(path).isFile())
            arguments.reports << path;
    }
    return arguments;
}

int refuseWithReports(const Problems& problems, const Arguments& arguments, int code) {
    const Report why = failureReport(withoutSecrets(problems));
    for (const QString& path : arguments.reports) {
        const ExportFormat& format = *exportFormatOfFile(path);
        if (const Result<void> saved = format.failure
                                           ? saveReport(path, format.failure(why))
                                           : failure(Text::tr("there is no campaign to pack"), path);
            !saved)
            printWarning(saved.error().describe());
    }
    return refuse(problems, arguments.json, code);
}

int exitCodeOf(Verdict verdict, const Arguments& arguments) {
    // In the order of Verdict.
    constexpr std::array codes{exitCode::rejected, exitCode::invalid, exitCode::inconclusive,
                               exitCode::passed, exitCode::passed};
    const bool fails = arguments.failOn.isEmpty() || failingVerdicts(arguments).contains(nameOf(verdict));
    return fails ? codes.at(static_cast<size_t>(verdict)) : exitCode::passed;
}

} // namespace pairbench
