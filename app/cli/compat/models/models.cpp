#include "app/cli/command_line.h"
#include "app/cli/compat/models/models_plan.h"
#include "app/cli/compat/script_support.h"
#include "app/cli/console.h"
#include "app/cli/report_printer.h"
#include "model/archive/import.h"
#include "model/formats/llama_bench.h"
#include "model/formats/text_scan.h"
#include "model/plan/shell_words.h"
#include "model/readers/reader.h"
#include "model/report/sweep_report.h"

#include <QDateTime>
#include <QDir>

namespace pairbench {
namespace {

constexpr int nothingToRun = 1;
const QString baselinesFolder = QStringLiteral("data/baselines");

struct ModelsFlags {
    bool skipLongContext = false;
    bool resume = false;
    std::optional<double> maxSize = 0;
    std::optional<int> repetitions = 5;
    QString categories;
    QString modelDir = "data/models";
    QString modelsConf;
    QString outDir;
    QStringList backends;
};

class ModelsRun {
public:
    ModelsRun(const ModelsFlags& flags, bool json) : m_flags(flags), m_json(json) {}

    /// Every test that the flags ask for.
    Result<std::vector<PlannedTest>> chooseTests(const std::vector<Backend>& backends) const {
        const Result<ModelSearch> search = findModels(resolvedPath(m_flags.modelDir), filter());
        PAIRBENCH_TRY(search);
        for (const Text& skipped : search->skipped)
            say(skipped);
        if (search->chosen.empty())
            return failure(search->skipped.empty()
                               ? Text::tr("No models were found: the folder has no .gguf files")
                               : Text::tr("No models matched the filters; change --max-size or --category"),
                           m_flags.modelDir);
        std::vector<PlannedTest> tests;
        for (const ModelFile& model : search->chosen) {
            for (const Backend& backend : backends) {
                tests.push_back({{model.name, backend.name}, model, backend});
                if (!m_flags.skipLongContext)
                    tests.push_back({{model.name, backend.name, true}, model, backend});
            }
        }
        return tests;
    }

    Result<void> openFolder() {
        const QStringList earlier =
            QDir(baselinesFolder).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
        if (m_flags.resume && m_flags.outDir.isEmpty() && earlier.isEmpty())
            return failure(Text::tr("there is nothing to resume here; name the folder with --out-dir"),
                           baselinesFolder);
        const QString stamp = m_flags.resume ? earlier.value(earlier.size() - 1)
                                             : QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss");
        m_folder = resolvedPath(m_flags.outDir.isEmpty() ? baselinesFolder + '/' + stamp : m_flags.outDir);
        return makeFolder(m_folder);
    }

    /// Whether an earlier start has measured it.
    bool isDone(const PlannedTest& planned) const {
        const QString log = m_folder + '/' + planned.test.logName();
        const Result<ToolResults> results = readResultFile(log, {"llama-bench"});
        const bool done = results && !results->cases.empty() && !isFailedModelLog(readFileTail(log, 1024));
        if (done)
            say(Text::tr("Skipping %1: it is done.").with(planned.test.logName()));
        return done;
    }

    CampaignOutcome measure(const std::vector<PlannedTest>& tests, const Workbench& workbench) {
        QHash<QString, QString> logNames;
        for (const PlannedTest& planned : tests)
            logNames.insert(planned.test.workloadId(), planned.test.logName());
        const auto announce = [&](const RunSpan& run) { say(QString(">> " + joinShellWords(run.command))); };
        const auto keepLog = [&](const RunRecord& record) {
            if (record.ending != Ending::Cancelled)
                require(saveLog(record, m_folder + '/' + logNames[record.workload]));
        };
        CampaignOutcome outcome =
            runScriptPlan(modelsPlan(tests, *m_flags.repetitions), {}, workbench, announce, keepLog);
        if (outcome.summary) {
            require(replaceFile(m_folder + "/system-state.json",
                                toJsonDocument(toJson(outcome.summary->system))));
            require(appendTelemetry(outcome.folder.telemetry()));
        }
        return outcome;
    }

    /// From the logs, so that it covers earlier starts too. `campaign` is the one that holds them all, if
    /// any.
    Json saveSummary(const QString& campaign) {
        Json summary{{"results", Json::array()}};
        for (const QFileInfo& log : QDir(m_folder).entryInfoList({"*.log"}, QDir::Files, QDir::Name)) {
            const QByteArray text = plainOutput(readFile(log.filePath()).value_or(QByteArray()));
            if (isFailedModelLog(text))
                continue;
            forEachLlamaBenchRow({text.begin(), text.end()}, [&](const TableRow& row) {
                if (const std::optional<double> rate = numberIn(llamaBenchRate(row)); rate && row.isWhole())
                    summary["results"].push_back({{"file", log.fileName()},
                                                  {"model", row["model"]},
                                                  {"size", row["size"]},
                                                  {"backend", row["backend"]},
                                                  {"test", row["test"]},
                                                  {"tokens_per_sec", *rate},
                                                  {"raw", row["t/s"]}});
            });
        }
        if (!campaign.isEmpty())
            summary["pairbench_campaign"] = campaign;
        require(replaceFile(m_folder + "/summary.json", toJsonDocument(summary)));
        return summary;
    }

    void say(const Text& text) const {
        m_json ? printError(printable(text.translated())) : print(text.translated());
    }
    const QString& folder() const { return m_folder; }
    const Problems& problems() const { return m_problems; }

private:
    ModelFilter filter() const {
        ModelFilter filter{*m_flags.maxSize, {}, m_flags.modelsConf};
        for (const QString& category : m_flags.categories.split(',', Qt::SkipEmptyParts))
            filter.categories << category.trimmed();
        for (const char* usual : {"configs/models.conf", "models.conf"}) {
            if (filter.catalogue.isEmpty() && QFileInfo::exists(usual))
                filter.catalogue = usual;
        }
        if (filter.catalogue.isEmpty() && !filter.categories.isEmpty())
            printWarning(Text::tr(
                "there is no models.conf, so --category leaves out nothing; name one with --models-conf"));
        return filter;
    }

    Result<void> saveLog(const RunRecord& record, const QString& path) const {
        QByteArray log;
        for (const char* stream : {"/stderr.log", "/stdout.log"}) {
            log += readFile(record.outputDirectory + stream).value_or(QByteArray());
            log += log.isEmpty() || log.endsWith('\n') ? "" : "\n";
        }
        if (!record.isValid())
            printWarning(Text::tr("%1 failed: %2").with(QFileInfo(path).completeBaseName(), record.error));
        return replaceFile(path, record.isValid() ? log : log + failedModelLogMark + '\n');
    }

    Result<void> appendTelemetry(const QString& source) const {
        const QString target = m_folder + "/metrics.csv";
        const QByteArray lines = readFile(source).value_or(QByteArray());
        return appendLines(target, QFileInfo(target).size() > 0 ? lines.mid(lines.indexOf('\n') + 1) : lines);
    }

    void require(const Result<void>& step) {
        if (!step)
            m_problems.push_back(step.error());
    }

    const ModelsFlags& m_flags;
    bool m_json;
    QString m_folder;
    Problems m_problems;
};

int finish(ModelsRun& run, const std::optional<Summary>& whole, const Arguments& arguments,
           const Workbench& workbench) {
    const Json summary = run.saveSummary(whole ? whole->campaign : QString());
    // After a resume no campaign has every test, so the folder becomes one.
    const ImportOutcome gathered =
        whole ? ImportOutcome()
              : importResults({run.folder()}, workbench.store, Secrets(workbench.environment.entries()));
    const Checked<Summary> shown = whole ? *whole : summaryOfResults(run.folder(), {});
    printProblems(gathered.problems);
    if (!run.problems().empty() || !shown)
        return refuse(shown ? run.problems() : shown.error(), arguments.json, 1);
    if (arguments.json)
        printJson(summary);
    else
        printReport(sweepReport(*shown));
    run.say({});
    run.say(Text::tr("The results are in %1. To compare them with others: pairbench diff OLD NEW")
                .with(run.folder()));
    if (!summary["results"].empty())
        return exitCode::passed;
    printProblems({{Text::tr("nothing was measured: every workload failed or was skipped"), run.folder()}});
    return nothingToRun;
}

int models(const ModelsFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    if (*flags.repetitions < 1 || *flags.maxSize < 0)
        return refuse({{Text::tr("--reps must be 1 or more, and --max-size 0 or more")}}, arguments.json);
    const Result<std::vector<Backend>> backends =
        flags.backends.isEmpty() ? findToolboxes(workbench.environment) : parseBackends(flags.backends);
    if (!backends)
        return refuse({backends.error()}, arguments.json,
                      flags.backends.isEmpty() ? nothingToRun : exitCode::badInput);
    ModelsRun run(flags, arguments.json);
    Result<std::vector<PlannedTest>> tests = run.chooseTests(*backends);
    if (const Result<void> opened = tests ? run.openFolder() : std::unexpected(tests.error()); !opened)
        return refuse({opened.error()}, arguments.json, nothingToRun);

    std::erase_if(*tests, [&](const PlannedTest& planned) { return run.isDone(planned); });
    if (tests->empty())
        return finish(run, std::nullopt, arguments, workbench);
    CampaignOutcome outcome = run.measure(*tests, workbench);
    if (outcome.summary && !outcome.summary->isFinished()) {
        run.saveSummary({});
        outcome.summary.reset(); // `resume` would not write this folder's files
        run.say(Text::tr("To go on, run the same command with --out-dir %1")
                    .with(joinShellWords({run.folder()})));
    }
    if (const std::optional<int> failed = reportUnfinished(outcome, arguments.json))
        return *failed;
    const bool isWhole = QDir(run.folder()).entryList({"*.log"}, QDir::Files).size() == std::ssize(*tests);
    return finish(run, isWhole ? outcome.summary : std::nullopt, arguments, workbench);
}

} // namespace

void declareModels(CommandLine& line) {
    const auto flags = std::make_shared<ModelsFlags>();
    line.add("models", withFlags(flags, models),
             Text::tr("Run llama-bench for every model on every back end"))
        .flag("--skip-longctx", flags->skipLongContext,
              Text::tr("Leave out the tests at a depth of 32768 tokens"))
        .number("--max-size,-s", "GB", flags->maxSize,
                Text::tr("Only models smaller than this, all shards together"))
        .value("--category,-c", "LIST", flags->categories,
               Text::tr("Only these categories of models.conf, such as smoke,moe"))
        .integer("--reps,-r", flags->repetitions, Text::tr("Repetitions of the standard test (default: 5)"))
        .value("--model-dir", "DIR", flags->modelDir, Text::tr("Holds the GGUF files (default: data/models)"))
        .value("--models-conf", "FILE", flags->modelsConf,
               Text::tr("The catalogue of models (default: configs/models.conf)"))
        .value("--out-dir", "DIR", flags->outDir,
               Text::tr("Gets the logs and the summary; tests that are done there are skipped (default: "
                        "data/baselines/TIME)"))
        .flag("--resume", flags->resume,
              Text::tr("Without --out-dir, go on in the newest folder of data/baselines"))
        .values("--backend", "NAME=COMMAND", flags->backends,
                Text::tr("A llama-bench to run instead of the toolboxes; may be repeated"))
        .warnOfUnknown();
}

} // namespace pairbench
