#include "model/runner/run_harvest.h"

#include "model/campaign/tolerance.h"
#include "model/core/glob.h"
#include "model/core/hashing.h"
#include "model/formats/tool_output.h"
#include "model/readers/conditions.h"
#include "model/readers/json_reader.h"
#include "model/readers/measurement_check.h"
#include "model/runner/counting.h"
#include "model/store/store.h"

#include <QCoro/QCoroSignal>
#include <QFileInfo>
#include <QThread>

namespace pairbench {
namespace {

constexpr qint64 maxSideReportBytes = 65536;

// What was printed beside a report, the report itself, and the files that requirements look into.
Json collectReports(const Workload& workload, const ReaderInput& input, const QByteArray& printed) {
    Json reports =
        input.path.isEmpty() ? Json::array() : reportsIn(plainOutput(printed.right(mebibyte)), workload);
    std::ranges::move(reportsIn(input.text, workload), std::back_inserter(reports));
    std::set<QString> files;
    for (const Requirement& requirement : workload.requirements) {
        const QString& file = requirement.condition.file;
        if (!file.isEmpty() && files.insert(file).second)
            std::ranges::move(
                reportsIn(readFile(input.folder + '/' + file, maxSideReportBytes).value_or(QByteArray()), {}),
                std::back_inserter(reports));
    }
    return reports;
}

} // namespace

ReportWatch::ReportWatch(const QStringList& paths) : m_paths(paths) {
    for (const QString& path : paths)
        m_before.push_back(settledStampOf(path));
}

Result<QString> ReportWatch::freshReport() const {
    if (m_paths.isEmpty())
        return QString();
    for (qsizetype index = 0; index < m_paths.size(); ++index) {
        if (const std::optional<FileStamp> now = stampOf(m_paths[index]); now && now != m_before[index])
            return m_paths[index];
    }
    return failure(m_before.front()
                       ? Text::tr("the run did not write this report; the file is left from before")
                       : Text::tr("the run did not write this report"),
                   m_paths.front());
}

namespace {

// Nothing for `wall`. The JSON that the reader came across goes into the record.
Result<Reading> readOutput(const Workload& workload, const ReportWatch& report, const QByteArray& printed,
                           RunRecord& record) {
    const Reader reader = readerFor(workload.reader);
    if (!reader)
        return Reading();
    const Result<QString> path = report.freshReport();
    PAIRBENCH_TRY(path);
    const Result<QByteArray> bytes = path->isEmpty() ? printed : readFile(*path);
    PAIRBENCH_TRY(bytes);
    const ReaderInput input{plainOutput(*bytes), record.outputDirectory, *path, !record.cases.isEmpty()};
    if (workload.reader == ReaderKind::Json)
        record.reports = collectReports(workload, input, printed);
    Result<Reading> reading = reader(input, workload);
    if (reading && (workload.reader != ReaderKind::Tool ||
                    !path->isEmpty())) // a tool's reader looks in what it is given
        std::ranges::copy(failedBuildsIn({printed.begin(), printed.end()}),
                          std::back_inserter(reading->omissions));
    return reading;
}

std::vector<Measurement> resourceMeasurements(const LaunchResult& launch, bool wallIsMain) {
    return {{{{}, resourceMetrics::wall}, launch.wallMs, "ms", Better::Lower, wallIsMain},
            {{{}, resourceMetrics::user}, launch.userMs, "ms", Better::Lower, false},
            {{{}, resourceMetrics::system}, launch.systemMs, "ms", Better::Lower, false},
            {{{}, resourceMetrics::peakMemory},
             static_cast<double>(launch.peakRssBytes),
             "bytes",
             Better::Lower,
             false}};
}

// The files in a run's folder that match `outputs`, apart from logs and the report.
Result<OutputFiles> listOutputs(const Workload& workload, const QString& folder, const QStringList& reports) {
    OutputFiles outputs;
    for (const QString& name : filesUnder(folder)) {
        const QFileInfo file(folder + '/' + name);
        // A log or a report holds timings, so it counts only when it is asked for by its very name.
        const bool needsOwnName =
            (runFileNames.contains(name) && name.endsWith(".log")) || reports.contains(file.filePath());
        const auto matches = [&](const QString& pattern) {
            return needsOwnName ? pattern == name : matchesGlob(pattern, name);
        };
        if (std::ranges::none_of(workload.outputs, matches))
            continue;
        if (name.contains(QChar::ReplacementCharacter) && !file.exists())
            return failure(
                Text::tr("the name of the output “%1” is not UTF-8, so it cannot be compared; rename it")
                    .with(name));
        if (file.isFile())
            outputs[name].bytes = file.size();
    }
    return outputs;
}

// Large ones on a thread of their own, since the other lanes of a pool share this one.
QCoro::Task<Result<OutputFiles>> hashOutputs(const RunExecution* run, const ReportWatch* report) {
    Result<OutputFiles> listed = listOutputs(run->workload, run->folder, report->paths());
    if (!listed)
        co_return listed;
    OutputFiles& outputs = *listed;
    const auto hashAll = [&]() -> Result<OutputFiles> {
        for (auto& [name, file] : outputs) {
            const Result<QString> digest = sha256OfFile(run->folder + '/' + name, run->context.stop);
            PAIRBENCH_TRY(digest);
            file.sha256 = *digest;
        }
        return outputs;
    };
    qint64 bytes = 0;
    for (const auto& [name, file] : outputs)
        bytes += file.bytes;
    if (bytes < mebibyte)
        co_return hashAll();
    Result<OutputFiles> hashed;
    const std::unique_ptr<QThread> thread(QThread::create([&] { hashed = hashAll(); }));
    auto finished = qCoro(thread.get(), &QThread::finished);
    QMetaObject::invokeMethod(thread.get(), [&] { thread->start(); }, Qt::QueuedConnection);
    co_await finished;
    thread->wait();
    co_return hashed;
}

bool readsOwnLogs(const RunExecution& run) {
    QStringList names = run.workload.outputs + run.setup.reportPaths();
    for (const Requirement& requirement : run.workload.requirements)
        names << requirement.condition.file;
    return std::ranges::any_of(names, [](const QString& name) { return name.endsWith(".log"); });
}

// Go exits with 1 when a benchmark fails, after it has run all the others. A gated one fails the workload
// anyway.
bool isFailureOfCases(const RunExecution& run, const Reading& reading) {
    const auto main = std::ranges::find_if(reading.measurements, &Measurement::main);
    const bool hasRows = main != reading.measurements.end();
    const auto isGatedFailure = [&](const Omission& omission) {
        return omission.kind == Omission::Kind::Failed && !omission.caseName.isEmpty() &&
               run.workload.gateOf({omission.caseName, hasRows ? main->key.name : QString()}, true).decides();
    };
    return run.record.ending == Ending::Exited && run.record.exitCode == 1 &&
           run.context.campaign.plan.judgesCasesApart() && (hasRows || !run.record.cases.isEmpty()) &&
           std::ranges::any_of(reading.omissions, isGatedFailure);
}

// A tool that names a case by its command or its file would otherwise name it anew in each arm or run.
void restorePlaceholders(const RunExecution& run, Reading& reading) {
    const ArmSource* source = run.context.campaign.plan.sourceOf(run.slot.arm);
    const auto restore = [&](QString& name) {
        if (!name.contains('/'))
            return;
        name.replace(run.values.outputDir, "{output_dir}");
        if (source && !source->folder.isEmpty())
            name.replace(source->folder, "{build_dir}");
    };
    for (Measurement& measurement : reading.measurements)
        restore(measurement.key.caseName);
    for (Omission& omission : reading.omissions)
        restore(omission.caseName);
}

// A problem is the workload's fault.
Result<void> takeMeasurements(RunExecution& run, const LaunchResult& launch, const ReportWatch& report,
                              const Result<OutputFiles>& outputs) {
    if (launch.outcome == LaunchResult::Outcome::FailedToStart)
        return {};
    const Workload& workload = run.workload;
    RunRecord& record = run.record;
    std::vector<Measurement>& measurements = record.measurements;
    measurements = resourceMeasurements(launch, workload.reader == ReaderKind::Wall);
    std::ranges::move(run.watched->judged().sampledMetrics(), std::back_inserter(measurements));
    if (workload.runsUnderValgrind())
        measurements.clear();
    if (!record.isValid() && !record.isFailure())
        return {};

    record.outputs = outputs.value_or(OutputFiles());
    const QByteArray printed = workload.stream == Stream::Both
                                   ? run.logs.raw("stdout.log") + '\n' + run.logs.raw("stderr.log")
                                   : run.logs.raw(nameOf(workload.stream) + ".log");
    Result<Reading> reading = readOutput(workload, report, printed, record);
    if (reading)
        restorePlaceholders(run, *reading);
    if (reading && isFailureOfCases(run, *reading)) {
        record.processExitCode = std::exchange(record.exitCode, 0);
        record.error.clear();
    }
    if (!record.isValid())
        return {};
    // Whether the filter or the arm is at fault shows when the other arms have run.
    if (!reading && !record.cases.isEmpty())
        reading =
            Reading{.omissions = {{Omission::Kind::Doubtful, {}, reading.error().describe().english()}}};
    PAIRBENCH_TRY(outputs);
    PAIRBENCH_TRY(reading);
    reading->isPartial = !record.cases.isEmpty();
    if (workload.runsUnderValgrind()) {
        std::erase_if(reading->measurements, isSpoiltBySimulation);
        record.reports = Json::array();
    }
    if (!run.invocation.service)
        PAIRBENCH_TRY(addCounts(run, launch, measurements));
    if (run.context.campaign.plan.judgesCasesApart())
        setBadCasesAside(*reading, workload);
    for (const Measurement& own : measurements) { // unless the workload has its own
        if (std::ranges::count(reading->measurements, own.key, &Measurement::key) == 0)
            reading->measurements.push_back(own);
    }
    measurements = reading->measurements;
    record.omissions = reading->omissions;

    if (!run.context.campaign.plan.isSweep()) { // pairs rest on no samples, and the log has them
        record.format = reading->format;
        for (Measurement& measurement : measurements)
            measurement.samples = {};
    }
    PAIRBENCH_TRY(ConditionCheck(reading->report, run.folder).enforce(workload.requirements, record.outputs));
    return checkMeasurements(*reading, workload);
}

} // namespace

QCoro::Task<Result<void>> harvest(RunExecution* run, const LaunchResult* launch, const ReportWatch* report) {
    const bool lendsLogs = readsOwnLogs(*run);
    if (Result<void> lent = lendsLogs ? run->logs.write(RunLogs::Spelling::Raw) : Result<void>(); !lent)
        co_return lent;
    // A failed run's outputs and reports are kept too: they may show why it failed.
    Result<OutputFiles> outputs;
    if (run->record.isValid() || run->record.isFailure())
        outputs = co_await hashOutputs(run, report);
    if (const Result<void> taken = takeMeasurements(*run, *launch, *report, outputs); !taken) {
        run->record.processExitCode = 0;
        run->end(Ending::NoMeasurement, runCode::noMeasurement, taken.error().describe());
    }
    if (Result<void> masked = lendsLogs ? run->logs.write(RunLogs::Spelling::Masked) : Result<void>();
        !masked)
        co_return masked;
    co_return run->record.isValid() ? applyTolerance(run->context.campaign, run->record) : Result<void>();
}

} // namespace pairbench
