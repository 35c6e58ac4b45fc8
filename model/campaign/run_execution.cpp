#include "model/campaign/run_execution.h"

#include "model/campaign/launch_wording.h"
#include "model/devices/device_monitor.h"
#include "model/readers/conditions.h"
#include "model/readers/measurement_check.h"
#include "model/report/formats.h"

#include <QDir>

namespace pairbench {
namespace {

using Outcome = LaunchResult::Outcome;

// A warm-up that was killed before it reached the journal has left its folder behind.
QString freshFolder(const QString& wanted) {
    QString folder = wanted;
    for (int extra = 1; QFileInfo::exists(folder); ++extra)
        folder = wanted + '.' + QString::number(extra);
    return folder;
}

} // namespace

RunExecution::RunExecution(const RunContext& context, Lane& lane, const Workload& workload, RunSlot slot)
    : m_context(context),
      m_lane(lane),
      m_workload(workload),
      m_invocation(workload.arms[slot.arm]),
      m_values{freshFolder(context.campaign.folder.run(workload.id, slot)),
               context.campaign.folder.scratch() + '/' + workload.id, QString::number(slot.pair)},
      m_setup(context.campaign.plan, workload, slot.arm, m_values, lane.environment()),
      m_record{context.campaign.ledger.header().id, workload.id,       slot, m_setup.commandLine(),
               m_setup.workingDirectory(),          m_values.outputDir} {
    for (QString& word : m_record.command)
        word = context.campaign.secrets.scrub(word);
    m_record.consumer = workload.consumer;
    m_record.observed.device = lane.device().id;
    m_record.started = context.clock.now();
}

QCoro::Task<Result<RunRecord>> RunExecution::run() {
    const Stopwatch elapsed;
    const bool usesScratch = m_invocation.usesScratchFolder;
    Result<void> step = makeFolder(m_values.outputDir);
    if (step && usesScratch)
        step = makeFolder(m_values.scratchDir);
    if (step)
        step = co_await prepare();
    if (step)
        step = co_await measure();
    if (step)
        step = co_await check();
    if (step)
        step = scrubLogs(m_values.outputDir, m_context.campaign.secrets);
    if (usesScratch)
        QDir(m_values.scratchDir).removeRecursively();
    if (!step)
        co_return std::unexpected(step.error());
    m_record.elapsedSeconds = elapsed.seconds();
    scrubRecord(m_record, m_context.campaign.secrets);
    RunSpan finished = spanOf(m_record);
    finished.record = std::make_shared<const RunRecord>(m_record);
    emit m_context.events.runFinished(finished);
    co_return m_record;
}

void RunExecution::end(Ending ending, int code, const Text& error) {
    // What a stop cuts short is no fault of the workload.
    const bool cancelled = ending == Ending::Cancelled || m_context.stop.stop_requested();
    m_record.ending = cancelled ? Ending::Cancelled : ending;
    m_record.exitCode = cancelled ? runCode::cancelled : code;
    m_record.error = (cancelled ? Text::tr("it was stopped") : error).english();
}

Result<LaunchRequest> RunExecution::requestFor(const QStringList& words, const QString& logPrefix) const {
    Result<LaunchRequest> request = m_setup.request(words);
    if (request) {
        request->stdoutPath = m_values.outputDir + '/' + logPrefix + "stdout.log";
        request->stderrPath = m_values.outputDir + '/' + logPrefix + "stderr.log";
    }
    return request;
}

QCoro::Task<Result<std::optional<std::pair<Outcome, Text>>>> RunExecution::runStep(const RunTexts* words,
                                                                                   const char* name) {
    using Failure = std::optional<std::pair<Outcome, Text>>;
    const Result<LaunchRequest> request = requestFor(m_setup.fill(*words), QString(name) + '.');
    if (!request)
        co_return Failure(std::in_place, Outcome::FailedToStart, request.error().message);
    const Result<LaunchResult> launch = co_await m_lane.runUntimed(*request);
    if (!launch)
        co_return std::unexpected(launch.error());
    if (launch->outcome == Outcome::Stopped)
        end(Ending::Cancelled, runCode::cancelled, {});
    if (launch->succeeded() || launch->outcome == Outcome::Stopped)
        co_return Failure();
    co_return Failure(std::in_place, launch->outcome, describeFailure(*launch, *request));
}

QCoro::Task<Result<void>> RunExecution::prepare() {
    if (m_invocation.prepare.empty())
        co_return Result<void>();
    const auto failed = co_await runStep(&m_invocation.prepare, "prepare");
    if (!failed)
        co_return std::unexpected(failed.error());
    if (*failed)
        end(Ending::PrepareFailed, runCode::noMeasurement,
            Text::tr("the prepare command failed: %1").with((*failed)->second));
    co_return Result<void>();
}

QCoro::Task<Result<void>> RunExecution::check() {
    if (m_invocation.check.empty() || !m_record.isValid())
        co_return Result<void>();
    const auto failed = co_await runStep(&m_invocation.check, "check");
    if (!failed)
        co_return std::unexpected(failed.error());
    // A check that never gave its answer has not shown the result to be wrong.
    if (*failed && ((*failed)->first == Outcome::TimedOut || (*failed)->first == Outcome::FailedToStart))
        end(Ending::CheckIncomplete, runCode::noMeasurement,
            Text::tr("the check gave no answer: %1").with((*failed)->second));
    else if (*failed)
        end(Ending::CheckFailed, 0, (*failed)->second);
    if (m_record.isValid() || m_record.ending == Ending::CheckFailed)
        m_record.checkPassed = m_record.isValid();
    co_return Result<void>();
}

void RunExecution::identify() {
    if (const Result<BuildIdentity> identity = m_setup.identity(m_context.campaign.ready.identifier))
        m_record.identity = *identity;
    else
        end(Ending::FailedToStart, runCode::failedToStart, identity.error().describe());
}

QCoro::Task<Result<void>> RunExecution::measure() {
    if (m_record.isValid())
        identify();
    const Result<LaunchRequest> request = requestFor(m_setup.commandLine(), {});
    if (m_record.isValid() && !request)
        end(Ending::FailedToStart, runCode::failedToStart, request.error().message);
    if (!m_record.isValid())
        co_return Result<void>();

    const Stopwatch beforeGate;
    const Lane::GateResult gate = co_await m_lane.passGate(
        m_record.slot.attempt > 0 && !m_record.slot.warmup && m_lane.retriesDisturbed());
    m_record.observed.idleCheck = gate.check;
    if (gate.obstacle) {
        m_record.observed.gpuBusyBefore = gate.check->lastBusy;
        end(Ending::DeviceBusy, runCode::deviceBusy,
            Text::tr("%1 did not become idle; execution withheld after %2 on %3: %4")
                .with(QString(m_lane.device().isGpu() ? "GPU" : "CPU"),
                      formatDuration(gate.check->waitSeconds), m_lane.device().label(), *gate.obstacle));
        const Result<void> logged = replaceFile(request->stdoutPath, {});
        co_return logged ? replaceFile(request->stderrPath, m_record.error.toUtf8() + '\n') : logged;
    }

    if (beforeGate.seconds() > samplePeriodSeconds / 10)
        identify(); // again after a wait; an unchanged file is not read twice
    const ReportWatch report(m_setup.reportPaths());
    const Machine& machine = m_context.workbench.machine;
    m_record.memoryPressureBefore = machine.text(machine.proc + "/pressure/memory");
    m_record.started = m_context.clock.now();
    emit m_context.events.runStarted(spanOf(m_record));
    const Result<Lane::WatchedRun> watched =
        co_await m_lane.runWatched(*request, !m_invocation.wrapper.empty());
    if (!watched)
        co_return std::unexpected(watched.error());

    m_record.observed = watched->observed;
    m_record.observed.idleCheck = gate.check;
    // A failure's message quotes a piece of the log, which could cut a secret in two.
    if (const Result<void> scrubbed = watched->launch.succeeded()
                                          ? Result<void>()
                                          : scrubLogs(m_values.outputDir, m_context.campaign.secrets);
        !scrubbed)
        co_return scrubbed;
    noteEnding(watched->launch, *request);
    if (const Result<void> harvested = harvest(*watched, report, request->stdoutPath); !harvested) {
        m_record.processExitCode = 0;
        end(Ending::NoMeasurement, runCode::noMeasurement, harvested.error().describe());
    }
    co_return Result<void>();
}

void RunExecution::noteEnding(const LaunchResult& launch, const LaunchRequest& request) {
    m_record.wallSeconds = launch.wallMs / 1000;
    m_record.logTruncated = launch.logTruncated;
    m_record.leftoverProcesses = launch.leftoverProcesses;

    const Observation& observed = m_record.observed;
    // Heat under the candidate alone may be the candidate's doing, and filtering it out would hide that.
    const bool voidedByHeat = observed.throttled && m_record.slot.arm != Arm::Candidate && launch.succeeded();
    if (m_lane.retriesDisturbed() && observed.contention == Contention::Disturbed)
        end(Ending::Disturbed, runCode::noMeasurement,
            Text::tr("the device was also used by %1").with(observed.contentionDetail));
    else if (m_lane.retriesDisturbed() && voidedByHeat)
        end(Ending::Throttled, runCode::noMeasurement, Text::tr("the device was throttled"));
    else if (!launch.succeeded()) {
        // In the order of Outcome.
        const std::array<std::pair<Ending, int>, 5> endings{
            {{Ending::Exited, launch.code},
             {Ending::Crashed, -launch.code},
             {Ending::TimedOut, runCode::timedOut},
             {Ending::Cancelled, runCode::cancelled},
             {Ending::FailedToStart, runCode::failedToStart}}};
        const auto& [ending, code] = endings.at(static_cast<size_t>(launch.outcome));
        end(ending, code, describeFailure(launch, request));
    }
}

Result<void> RunExecution::harvest(const Lane::WatchedRun& watched, const ReportWatch& report,
                                   const QString& standardOutput) {
    if (watched.launch.outcome == Outcome::FailedToStart)
        return {};
    std::vector<Measurement>& measurements = m_record.measurements;
    measurements = resourceMeasurements(watched.launch, m_workload.reader == ReaderKind::Wall);
    measurements.insert(measurements.end(), watched.sampled.begin(), watched.sampled.end());
    if (!m_record.isValid() && !m_record.isFailure())
        return {};

    // A failed run's outputs and reports are kept too: they may show why it failed.
    const Result<OutputFiles> outputs =
        hashOutputs(m_workload, m_values.outputDir, report.paths(), m_context.stop);
    m_record.outputs = outputs.value_or(OutputFiles());
    Result<Reading> reading = readOutput(m_workload, report, standardOutput, m_record);
    if (!m_record.isValid())
        return {};
    PAIRBENCH_TRY(outputs);
    PAIRBENCH_TRY(reading);
    for (const Measurement& own : measurements) {
        if (std::ranges::count(reading->measurements, own.key, &Measurement::key) ==
            0) // else the workload's wins
            reading->measurements.push_back(own);
    }
    measurements = reading->measurements;
    m_record.omissions = reading->omissions;
    if (m_record.slot.arm != Arm::Current) { // pairs rest on no samples, and the log has them
        for (Measurement& measurement : measurements)
            measurement.samples = {};
    }
    PAIRBENCH_TRY(ConditionCheck(reading->report, m_values.outputDir)
                      .enforce(m_workload.requirements, m_record.outputs));
    PAIRBENCH_TRY(checkMeasurements(*reading, m_workload));

    OpenCampaign& campaign = m_context.campaign;
    const QString firstFolder =
        campaign.folder.run(m_workload.id, {0, campaign.ledger.plan().armOrder(0).front()});
    if (m_workload.tolerance && !m_record.slot.warmup && firstFolder != m_values.outputDir)
        applyTolerance(*m_workload.tolerance, firstFolder, campaign.ready.identifier, m_record);
    return {};
}

} // namespace pairbench
