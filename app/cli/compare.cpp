#include "app/cli/campaign_driver.h"
#include "app/cli/console.h"
#include "app/cli/delivery.h"
#include "model/core/files.h"
#include "model/export/hyperfine_exports.h"
#include "model/plan/plan_reader.h"
#include "model/plan/secrets.h"
#include "model/process/environment.h"

#include <QDir>

namespace pairbench {
namespace {

struct CompareFlags {
    ComparisonRequest request;
    std::map<HyperfineFormat, QString> exports;
    QString planFile;
    bool showsOutput = false;
};

// Paths start at a plan's folder, which need not be this one.
Result<void> savePlan(PlanSource source, const QString& path, const Secrets& secrets) {
    const QString here =
        QDir(realPathOf(QFileInfo(path).absolutePath())).relativeFilePath(realPathOf(source.folder));
    if (here != "." && !here.isEmpty())
        source.document.entry("workloads")
            .children.front()
            .set("cwd", Node::scalar(Placeholders::escape(here)));
    const QString text = planText(source, path);
    if (secrets.mask(text) != text)
        printWarning(Text::tr("%1 holds a secret as you typed it; do not share the file so").with(path));
    return createFile(path, text.toUtf8());
}

Result<void> prepareFiles(const CompareFlags& flags, const Arguments& arguments) {
    if (QFileInfo::exists(flags.planFile))
        return failure(Text::tr("this file exists; choose another name"), flags.planFile);
    QStringList written = arguments.reports + QStringList{flags.planFile};
    for (const auto& [format, path] : flags.exports) {
        if (!path.isEmpty() &&
            (!QStringList{"", "wall"}.contains(flags.request.reader) || !flags.request.counters.isEmpty()))
            return failure(
                Text::tr(
                    "hyperfine's layouts hold only wall times; with --reader or --counter, use --report"),
                path);
        written << (path == "-" ? QString() : path);
    }
    written.removeAll(QString());
    const auto placeOf = [](const QString& path) { return realPathOf(QFileInfo(path).absoluteFilePath()); };
    QStringList taken{placeOf(flags.request.input), placeOf(flags.request.output)};
    for (const QString& path : written) {
        if (taken.contains(placeOf(path)))
            return failure(Text::tr("this file is named for two uses; choose another name"), path);
        taken << placeOf(path);
        PAIRBENCH_TRY(prepareOutputFile(path));
    }
    return {};
}

Checked<Comparison> comparisonFor(const CompareFlags& flags) {
    ComparisonRequest request = flags.request;
    if (flags.showsOutput)
        request.output = "inherit";
    return checked(comparisonOf(request, QDir::currentPath()));
}

bool writeExports(const CompareFlags& flags, const CampaignOutcome& outcome, Comparison comparison) {
    const Secrets secrets(comparison.source.document, readPlan(comparison.source, {}).value(),
                          Environment::inherited().entries());
    const Result<void> planSaved =
        flags.planFile.isEmpty() ? Result<void>() : savePlan(comparison.source, flags.planFile, secrets);
    if (!planSaved)
        printProblems({planSaved.error()});
    bool areWritten = planSaved.has_value();
    for (ComparedCommand& command : comparison.commands) {
        for (auto& [name, value] : command.parameters)
            value = secrets.mask(value);
    }
    for (const auto& [format, path] : flags.exports) {
        const QByteArray text =
            path.isEmpty() ? QByteArray()
                           : toHyperfine(format, *outcome.summary, outcome.folder, comparison.commands);
        if (path == "-") {
            printBytes(text);
        } else if (const Result<void> saved = path.isEmpty() ? Result<void>() : saveReport(path, text);
                   !saved) {
            printProblems({saved.error()});
            areWritten = false;
        }
    }
    return areWritten;
}

int compareCommand(const CompareFlags& flags, const Arguments& given, const Workbench& workbench) {
    Arguments arguments = given;
    arguments.isSilent = std::ranges::count(flags.exports | std::views::values, "-") > 0;
    // Commands that cannot be told apart are an answer too.
    if (arguments.failOn.isEmpty() && flags.request.limit.isEmpty())
        arguments.failOn = "rejected,invalid";
    if (const Result<void> prepared = prepareFiles(flags, arguments); !prepared)
        return refuse({prepared.error()}, arguments.json);
    const Checked<Comparison> comparison = comparisonFor(flags);
    if (!comparison)
        return refuseWithReports(comparison.error(), arguments);
    for (const Text& hint : comparison->hints)
        printWarning(hint);
    const CampaignRequest request{comparison->source, {}, arguments.label};
    CampaignOutcome outcome = driveCampaign(
        workbench, [&](CampaignSession& session) { session.start(request); }, progressFor(arguments));
    outcome.problems = inTermsOfComparison(outcome.problems);
    const int code = reportOutcome(outcome, arguments, workbench);
    if (!outcome.summary || code == exitCode::badInput)
        return code;
    if (!writeExports(flags, outcome, *comparison))
        return exitCode::invalid;
    // A ranking goes on without a command that fails, but a script must learn of it.
    return code == exitCode::passed && !outcome.summary->workloads.front()->failedArms.empty()
               ? exitCodeOf(Verdict::Invalid, arguments)
               : code;
}

} // namespace

void declareCompare(CommandLine& line) {
    const auto flags = std::make_shared<CompareFlags>();
    ComparisonRequest& request = flags->request;
    CommandSyntax syntax = line.add("compare", withFlags(flags, compareCommand),
                                    Text::tr("Time or compare commands, without a plan"));
    syntax
        .examples({"pairbench compare 'gzip -1 -c data' 'gzip -6 -c data'",
                   "pairbench compare -w 3 -S sh 'grep -c TODO *.c' 'rg -c TODO *.c'",
                   "pairbench compare -L level 1,6,9 'gzip -{level} -c data'"})
        .values("commands", "COMMAND", request.commands, Text::tr("Each in quotes"))
        .integer("-w,--warmup", request.warmupRuns, Text::tr("Untimed runs of each command first"))
        .value("-r,--runs,--pairs", "N", request.runs,
               Text::tr("A fixed number of runs (default: until ±1%, or five seconds for each command)"))
        .integer("-m,--min-runs", request.leastRuns, Text::tr("The fewest runs"))
        .integer("-M,--max-runs", request.mostRuns, Text::tr("The most runs"))
        .number("--max-seconds", "S", request.maxSeconds, Text::tr("The most seconds for all commands"))
        .repeated("-s,--setup", "COMMAND", request.setup, Text::tr("Runs before a command's runs"))
        .repeated("-p,--prepare", "COMMAND", request.prepare, Text::tr("Runs before each run"))
        .repeated("-c,--cleanup", "COMMAND", request.cleanup, Text::tr("Runs after a command's runs"))
        .repeated("-n,--command-name", "NAME", request.names,
                  Text::tr("A name for each command, in their order"))
        .repeated("-L,--parameter-list", "NAME A,B,…", request.lists,
                  Text::tr("A command for each value of {NAME}"), 2)
        .repeated("-P,--parameter-scan", "NAME MIN MAX", request.scan,
                  Text::tr("The same for a range of numbers"), 3)
        .value("-D,--parameter-step-size", "STEP", request.scanStep, Text::tr("The step of that range"))
        .value("-S,--shell", "SHELL", request.shell,
               Text::tr("Run the commands in this shell, whose start is timed too"))
        .flag("-N", request.hasNoShell, Text::tr("No shell, not even for set-up"))
        .flag("-i,--ignore-failure", request.ignoresFailure, Text::tr("Count a run whatever its exit code"))
        .value("--input", "FILE", request.input, Text::tr("Standard input"))
        .value("--output", "WHERE", request.output,
               Text::tr("null, pipe, inherit or a file (default: pipe, whose end is kept)"))
        .flag("--show-output", flags->showsOutput, Text::tr("The same as --output inherit"))
        .value("--reader", "NAME", request.reader,
               Text::tr("Compare what the commands print, in place of their times"))
        .offering(readerNames())
        .repeated("--counter", "NAME", request.counters,
                  Text::tr("Also compare a count, such as instructions or simulated-instructions"))
        .offering(QStringList(resourceMetrics::counters).replaceInStrings("counter.", ""))
        .value("--limit", "LIMIT", request.limit,
               Text::tr("Reject a command that is slower than the first by more than this, such as 5%"))
        .value("--label", "TEXT", line.arguments().label, Text::tr("A note that is stored with the campaign"))
        .value("--save-plan", "FILE", flags->planFile, Text::tr("Also write the comparison as a plan"));
    for (const QString& name : allNames<HyperfineFormat>())
        syntax.value("--export-" + name.toStdString(), "FILE",
                     flags->exports[*fromName<HyperfineFormat>(name)], Text::tr("As hyperfine writes it"));
    declareDelivery(syntax, line.arguments());
}

} // namespace pairbench
