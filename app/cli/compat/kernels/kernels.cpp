#include "app/cli/campaign_driver.h"
#include "app/cli/command_line.h"
#include "app/cli/compat/kernels/kernel_reports.h"
#include "app/cli/compat/kernels/kernel_rows.h"
#include "app/cli/compat/kernels/provenance.h"
#include "app/cli/compat/kernels/run_folder.h"
#include "app/cli/compat/script_support.h"
#include "app/cli/console.h"
#include "app/cli/reading_flags.h"
#include "model/archive/baselines.h"
#include "model/core/numbers.h"
#include "model/devices/discovery.h"
#include "model/formats/json_file.h"
#include "model/process/program_search.h"
#include "model/readers/tool_reader.h"

#include <QDir>

namespace pairbench {
namespace {

constexpr int regressed = 3;

struct KernelsFlags {
    QString workloads = "workloads.yaml";
    QString outDir = ".tir-bench";
    QString baseline;
    QString filter;
    QString label;
    QString python = "python3";
    QString repository = ".";
    QString unit = "ms";
    std::optional<double> threshold = 1;
    std::optional<double> probeTimeout = 60;
    std::optional<double> utilThreshold = 10;
    std::optional<double> restableThreshold = 3;
    std::optional<int> restableReps = 3;
    bool noReport = false;
    bool noProbe = false;
    bool noMonitor = false;
};

/// All that is found out before anything runs or is written.
struct Inputs {
    KernelList list;
    QString python;
    QString unit;
    QString baselineFile{};
    std::optional<Snapshot> baseline{};
};

// The script kept it beside its list.
QString baselineFileOf(const KernelsFlags& flags) {
    const QString beside = QDir::cleanPath(QFileInfo(flags.workloads).path() + "/baseline.json");
    if (!flags.baseline.isEmpty())
        return flags.baseline;
    return !QFileInfo::exists(beside) && QFileInfo::exists("baseline.json") ? "baseline.json" : beside;
}

Checked<Inputs> readInputs(const KernelsFlags& flags, const Workbench& workbench) {
    const Checked<KernelList> list = loadKernelList(flags.workloads, flags.filter);
    PAIRBENCH_TRY(list);
    const Result<QString> python =
        findProgram(flags.python, QDir::currentPath(), QDir::currentPath(), workbench.environment);
    const Result<FileReading> how = ReadingFlags{"tir-bench", flags.unit}.check();
    if (!python || !how)
        return std::unexpected(Problems{python ? how.error() : python.error()});
    Inputs inputs{*list, *python, how->unit};
    const QString file = QDir::current().absoluteFilePath(baselineFileOf(flags));
    if (flags.noReport || !QFileInfo::exists(file)) {
        if (!flags.noReport && !flags.baseline.isEmpty())
            inputs.list.warnings.push_back(
                {Text::tr("there is no such baseline yet, so nothing is compared"), flags.baseline});
        return inputs;
    }
    const Checked<Snapshot> baseline = loadSnapshot(file, workbench.store, *how);
    PAIRBENCH_TRY(baseline);
    inputs.baselineFile = file;
    inputs.baseline = *baseline;
    const Json stored = loadUserJson(file).value_or(Json());
    inputs.baseline->title = QString("%1 (%2) from %3")
                                 .arg(plainText(memberOf(stored, "timestamp")),
                                      plainText(memberOf(stored, "label")), QFileInfo(file).fileName());
    std::erase_if(inputs.baseline->rows, [&](const Snapshot::Row& row) {
        return !row.measured.key.caseName.section('/', 0, 0).contains(flags.filter);
    });
    return inputs;
}

Json planOf(const KernelsFlags& flags, const Inputs& inputs, bool hasGpu) {
    Json plan = templateDocument("kernels");
    plan["variables"]["python"] = literal(inputs.python);
    plan["defaults"]["unit"] = inputs.unit;
    plan.update({{"idle_percent", *flags.utilThreshold},
                 {"stranger_percent", std::max(*flags.utilThreshold, 1.0)},
                 {"probe_timeout_seconds", *flags.probeTimeout},
                 {"threshold_percent", *flags.threshold},
                 {"drift_percent", *flags.restableThreshold},
                 {"drift_runs", *flags.restableReps},
                 {"compare_with", inputs.baseline ? literal(inputs.baselineFile) : "none"}});
    if (!hasGpu)
        plan["device"] = cpuDeviceId;
    if (flags.noProbe || !hasGpu)
        plan.erase("probe");
    if (flags.noMonitor)
        plan["on_disturbed"] = "record";
    const Json command = plan["defaults"]["command"];
    plan["workloads"] = arrayOf(inputs.list.entries, [&](const KernelEntry& entry) {
        Json workload{{"id", entry.workloadId()},
                      {"variables", {{"kernel", literal(entry.kernel)}, {"config", literal(entry.config)}}},
                      {"command", command}};
        for (const QString& option : entry.options)
            workload["command"].push_back(literal(option));
        return workload;
    });
    return plan;
}

QString describeRow(const Json& row, const QString& name, const QString& unit) {
    QStringList parts{plainText(row["finished_at"]), "gpu=" + plainText(row["gpu"]), plainText(row["status"]),
                      name};
    for (const auto& [implementation, time] : memberOf(row, "impls").items())
        parts << QString::fromStdString(implementation) + '=' +
                     (time.is_number() ? QString::number(time.get<double>(), 'f', 3) + unit
                                       : plainText(time));
    return (parts << plainText(memberOf(row, "error")).section('\n', 0, 0)).join(' ').trimmed();
}

class KernelsRun {
public:
    KernelsRun(const KernelsFlags& flags, const Inputs& inputs, const RunFolder& folder,
               const Workbench& workbench)
        : m_flags(flags),
          m_inputs(inputs),
          m_folder(folder),
          m_workbench(workbench),
          m_rows(inputs.list.entries) {}

    CampaignOutcome measure(const Json& plan, const Json& provenance) {
        const Json& git = provenance["git"];
        const QString commit =
            plainText(git[git["tirx-kernels"].is_null() ? "tir" : "tirx-kernels"]).section('-', 0, 0);
        const QString label = !m_flags.label.isEmpty() ? m_flags.label : commit.isEmpty() ? "local" : commit;
        run = {{"timestamp", m_folder.number()}, {"label", label}};
        run.update(provenance);
        run["probe"] = {
            {"enabled", plan.contains("probe")}, {"usable", Json::array()}, {"failed", Json::object()}};
        const auto begin = [&](CampaignSession& session) {
            follow(session);
            session.start({{nodeFromJson(plan), QDir::currentPath()}, {}, label});
        };
        return driveCampaign(m_workbench, begin, ShowProgress::No);
    }

    /// Writes the run's files, and gives the number of regressions that decide the exit code.
    Result<int> report(const Summary& summary) {
        const QString& number = m_folder.number();
        run.update({{"results", m_rows.first()}, {"pairbench_campaign", summary.campaign}});
        PAIRBENCH_TRY(write("runs/" + number + ".json", toJsonDocument(run)));
        PAIRBENCH_TRY(
            write("reports/" + number + "/summary.md", summaryMarkdown(run, m_inputs.unit).toUtf8()));
        m_folder.link("latest.json", "runs/" + number + ".json");
        m_folder.link("reports/latest", number);
        if (!m_inputs.baseline) {
            if (!m_flags.noReport)
                m_folder.say(Text::tr("There is no baseline. To make this run the baseline, copy %1 to %2.")
                                 .with(m_folder.path("runs/" + number + ".json"), baselineFileOf(m_flags))
                                 .translated());
            return 0;
        }
        const Result<Diff> first = compareWithBaseline(number);
        PAIRBENCH_TRY(first);
        for (const Text& warning : first->warnings)
            m_folder.warn(warning);
        PAIRBENCH_TRY(
            write("reports/" + number + ".md", regressionMarkdown(run, *first, m_inputs.unit).toUtf8()));
        PAIRBENCH_TRY(write("reports/" + number + "-ratio.md", ratioMarkdown(run, *first).toUtf8()));
        const std::optional<Json> stableRows = m_rows.stable(summary);
        return stableRows ? reportStable(*stableRows) : first->count(DiffStatus::Regression);
    }

    Json run;

private:
    void follow(CampaignSession& session) {
        QObject::connect(&session, &CampaignEvents::started, &session,
                         [this](const CampaignStart& start) { m_rows.setDevices(start.charted); });
        QObject::connect(&session, &CampaignEvents::notice, &session,
                         [this](const Text& text) { m_folder.say(text.translated()); });
        QObject::connect(
            &session, &CampaignEvents::probed, &session, [this](const QString& device, const Text& fault) {
                if (fault.isEmpty())
                    run["probe"]["usable"].push_back(m_rows.gpuNumber(device));
                else
                    run["probe"]["failed"][m_rows.gpuNumber(device).toStdString()] = fault.english();
            });
        QObject::connect(&session, &CampaignEvents::runStarted, &session, [this](const RunSpan& span) {
            m_folder.say("gpu=" + m_rows.gpuNumber(span.device) +
                         (span.slot.pair == 0 ? " START " : " AGAIN ") +
                         m_rows.entryOf(span.workload).name());
        });
        QObject::connect(&session, &CampaignEvents::runFinished, &session,
                         [this](const RunSpan& span) { noteRun(*span.record); });
    }

    void noteRun(const RunRecord& record) {
        const KernelEntry& entry = m_rows.entryOf(record.workload);
        m_folder.say(describeRow(m_rows.add(record), entry.name(), m_inputs.unit));
        const QString name = QString(entry.kernel + "__" + entry.config).replace('/', '_');
        if (const Result<void> saved = record.slot.pair == 0
                                           ? m_folder.write("logs/" + name + ".log", logOfRun(record))
                                           : Result<void>();
            !saved)
            m_folder.warn(saved.error().describe());
    }

    Result<void> write(const QString& name, const QByteArray& content) const {
        PAIRBENCH_TRY(m_folder.write(name, content));
        m_folder.say(Text::tr("Wrote %1").with(m_folder.path(name)).translated());
        return {};
    }

    // From the file, so that the reports say what anyone who reads it would find.
    Result<Diff> compareWithBaseline(const QString& stem) const {
        const QString path = m_folder.path("runs/" + stem + ".json");
        const Result<ToolResults> results = readResultFile(path, {"tir-bench", m_inputs.unit});
        PAIRBENCH_TRY(results);
        Snapshot now{.title = stem, .system = results->context, .ours = results->format->ours};
        for (const Measurement& measurement : measurementsOf(*results))
            now.rows.push_back({{}, measurement});
        for (const Omission& omission : results->omissions)
            now.gaps.push_back({{}, omission});
        return diffOf(*m_inputs.baseline, now, {*m_flags.threshold});
    }

    Result<int> reportStable(const Json& rows) {
        const QString stem = m_folder.number() + "-stable";
        run["results"] = rows;
        PAIRBENCH_TRY(write("runs/" + stem + ".json", toJsonDocument(run)));
        const Result<Diff> stable = compareWithBaseline(stem);
        PAIRBENCH_TRY(stable);
        PAIRBENCH_TRY(write("reports/" + stem + "-ratio.md", ratioMarkdown(run, *stable).toUtf8()));
        QSet<QString> repeated;
        for (const Json& row : rows) {
            if (row.contains("restable_reps") || row.contains("restable_error"))
                repeated << plainText(row["kernel"]) + '/' + plainText(row["config"]);
            if (row.contains("restable_error"))
                m_folder.warn(Text::join({plainText(row["kernel"]) + '/' + plainText(row["config"]),
                                          plainText(row["restable_error"])},
                                         ": "));
        }
        // One that was measured again is judged by reference ÷ ours, and any other by its times, as without
        // repeats.
        Diff judged = *stable;
        std::erase_if(judged.ratios,
                      [&](const ReferenceRatio& ratio) { return !repeated.contains(ratio.caseName); });
        std::erase_if(judged.rows, [&](const DiffRow& row) {
            return repeated.contains(row.key.caseName.section('/', 0, -2));
        });
        return countRatioRegressions(judged) + judged.count(DiffStatus::Regression);
    }

    const KernelsFlags& m_flags;
    const Inputs& m_inputs;
    const RunFolder& m_folder;
    const Workbench& m_workbench;
    KernelRows m_rows;
};

int kernels(const KernelsFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    const Checked<Inputs> inputs = readInputs(flags, workbench);
    if (!inputs)
        return refuse(inputs.error(), arguments.json);
    const Discovered found = discoverDevices(workbench.machine);
    const bool hasGpu = found.devices.size() > 1 || !found.failures.empty();
    const Json plan = planOf(flags, *inputs, hasGpu);
    if (const Checked<Plan> valid = readPlan({nodeFromJson(plan), QDir::currentPath()}); !valid)
        return refuse(valid.error(), arguments.json);

    // Before the output folder is made, which would make a clean checkout dirty.
    Problems warnings = inputs->list.warnings;
    const Json provenance =
        collectProvenance(resolvedPath(flags.repository), inputs->python, workbench.environment, warnings);
    if (!hasGpu)
        warnings.push_back(
            {Text::tr("no GPU was found, so the workloads run one at a time, unpinned and unwatched")});
    const Result<RunFolder> folder = RunFolder::create(resolvedPath(flags.outDir), arguments.json);
    if (!folder)
        return refuse({folder.error()}, arguments.json);
    for (const Problem& warning : warnings)
        folder->warn(warning.describe());

    KernelsRun run(flags, *inputs, *folder, workbench);
    const CampaignOutcome outcome = run.measure(plan, provenance);
    if (const std::optional<int> failed = reportUnfinished(outcome, arguments.json))
        return outcome.interrupted ? *failed : exitCode::badInput;
    const Result<int> regressions = run.report(*outcome.summary);
    if (!regressions)
        return refuse({regressions.error()}, arguments.json);
    const bool hasValues = std::ranges::any_of(
        run.run["results"], [](const Json& row) { return memberOf(row, "status") == "ok"; });
    if (!hasValues)
        printProblems(
            {{Text::tr("nothing was measured: every workload failed or was skipped"), folder->path("logs")}});
    else if (inputs->baseline)
        folder->say(Text::tr("Regressions of %1% or more: %2")
                        .with(numberText(*flags.threshold), *regressions)
                        .translated());
    if (arguments.json)
        printJson(run.run);
    return !hasValues ? exitCode::badInput : *regressions > 0 ? regressed : exitCode::passed;
}

} // namespace

void declareKernels(CommandLine& line) {
    const auto flags = std::make_shared<KernelsFlags>();
    line.add("kernels", withFlags(flags, kernels),
             Text::tr("Sweep TIRx kernels over the free GPUs, against a baseline"))
        .value("--workloads", "FILE", flags->workloads,
               Text::tr("The kernels and configs (default: workloads.yaml)"))
        .value("--out-dir", "DIR", flags->outDir,
               Text::tr("Gets runs, logs and reports (default: .tir-bench)"))
        .value("--baseline", "FILE", flags->baseline,
               Text::tr("The run to compare with (default: baseline.json beside the workloads, else here)"))
        .number("--threshold", "PCT", flags->threshold,
                Text::tr("The slowdown that is a regression (default: 1)"))
        .value("--filter", "TEXT", flags->filter, Text::tr("Run only kernels whose name holds this"))
        .value("--label", "TEXT", flags->label, Text::tr("The run's label (default: the commit)"))
        .flag("--no-report", flags->noReport, Text::tr("Do not compare with the baseline"))
        .flag("--no-probe", flags->noProbe, Text::tr("Do not try each GPU first"))
        .number("--probe-timeout", "SECONDS", flags->probeTimeout,
                Text::tr("The time limit of a probe (default: 60)"))
        .flag("--no-monitor", flags->noMonitor, Text::tr("Do not repeat a run that a stranger disturbed"))
        .number("--util-threshold", "PCT", flags->utilThreshold,
                Text::tr("The load at which a GPU is in use (default: 10)"))
        .number("--restable-threshold", "PCT", flags->restableThreshold,
                Text::tr("Measure again when reference ÷ ours drifts further (default: 3)"))
        .integer("--restable-reps", flags->restableReps,
                 Text::tr("How often to measure again; 0 for never (default: 3)"))
        .value("--python", "PROGRAM", flags->python, Text::tr("The interpreter (default: python3)"))
        .value("--repository", "DIR", flags->repository,
               Text::tr("The checkout to label the run with (default: the current folder)"))
        .value("--unit", "UNIT", flags->unit,
               Text::tr("The unit of the times, in the baseline too (default: ms)"));
}

} // namespace pairbench
