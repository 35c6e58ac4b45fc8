#include "model/campaign/run_execution.h"

#include "model/campaign/launch_wording.h"
#include "model/campaign/tolerance.h"
#include "model/core/file_lock.h"
#include "model/devices/device_monitor.h"
#include "model/process/equal_start.h"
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

RunExecution::RunExecution(RunContext& context, Lane& lane, const LiveLogs& live, const Workload& workload,
                           RunSlot slot)
    : m_context(context),
      m_lane(lane),
      m_live(live),
      m_workload(workload),
      m_invocation(workload.arms[slot.arm]),
      m_slot(slot),
      m_folder(freshFolder(context.campaign.folder.run(workload.id, slot))),
      m_values(valuesFor(slot.arm, m_folder)),
      m_setup(context.campaign.plan, workload, slot.arm, m_values, lane.environment()),
      m_record{context.campaign.ledger.header().id, workload.id, slot, {},
               m_setup.workingDirectory(),          m_folder},
      m_logs(m_folder, context.campaign.secrets) {
    // From the stored plan, which knows where even a short secret stands.
    const Ledger& ledger = context.campaign.ledger;
    const Invocation& stored = ledger.plan().workloads[ledger.indexOf(workload.id)].arms[slot.arm];
    for (const QString& word : m_setup.fill(stored.wrapper) + m_setup.fill(stored.command))
        m_record.command << context.campaign.secrets.mask(word);
    m_record.consumer = workload.consumer;
    m_record.observed.device = lane.device().id;
    m_record.started = context.clock.now();
}

// Every arm's {output_dir} has the same length.
RunValues RunExecution::valuesFor(Arm arm, const QString& folder) const {
    qsizetype longest = 0;
    for (const Arm any : m_context.campaign.plan.arms)
        longest = std::max(longest, nameOf(any).size());
    return {lengthened(folder, longest - nameOf(arm).size()),
            m_context.campaign.folder.scratch() + '/' + m_workload.id, QString::number(m_slot.pair)};
}

QCoro::Task<> RunExecution::reserveReport() {
    const QStringList paths = m_setup.reportPaths();
    if (std::ranges::all_of(
            paths, [&](const QString& path) { return path.startsWith(m_context.campaign.folder.path()); }))
        co_return;
    for (Wakeup timer; !m_context.stop.stop_requested(); co_await timer.wait(0.02)) {
        bool isFree = true;
        for (const QString& path : paths) {
            auto lock = tryLock(lockFileFor(m_context.workbench.lockFolder, path), LockKind::Exclusive);
            isFree = isFree && (!lock || *lock);
            if (lock && *lock)
                m_reportLocks.push_back(std::move(**lock));
        }
        if (isFree)
            break;
        m_reportLocks.clear();
    }
}

QCoro::Task<Result<RunRecord>> RunExecution::run() {
    co_await reserveReport();
    const Stopwatch elapsed;
    const bool usesScratch = m_invocation.usesScratchFolder;
    Result<void> step = makeFolder(m_folder);
    if (step && usesScratch)
        step = makeFolder(m_values.scratchDir);
    if (step)
        step = co_await prepare();
    if (step)
        step = co_await measure();
    if (step)
        step = co_await check();
    if (step)
        step = co_await settleSuspicion();
    if (const Result<void> settled = m_logs.settle(); step)
        step = settled;
    if (usesScratch)
        QDir(m_values.scratchDir).removeRecursively();
    if (!step)
        co_return std::unexpected(step.error());
    m_record.elapsedSeconds = elapsed.seconds();
    m_record = m_context.masker.mask(std::move(m_record), m_workload, m_context.campaign.secrets);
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

Result<LaunchRequest> RunExecution::timedRequest() const {
    Result<LaunchRequest> request = m_setup.timedRequest();
    PAIRBENCH_TRY(request);
    m_live.attach(*request);
    const OpenCampaign& campaign = m_context.campaign;
    if (campaign.plan.isSweep())
        return request;
    RunSlot other = m_slot;
    other.arm = otherArm(m_slot.arm);
    const RunSetup setup(campaign.plan, m_workload, other.arm,
                         valuesFor(other.arm, campaign.folder.run(m_workload.id, other)),
                         m_lane.environment());
    // The other arm's program may be there only during its own run.
    padToMatch(*request,
               setup.timedRequest().value_or(setup.requestFor(request->program, setup.commandLine())));
    return request;
}

QCoro::Task<Result<std::optional<std::pair<Outcome, Text>>>> RunExecution::runStep(const RunTexts* words,
                                                                                   const char* name) {
    using Failure = std::optional<std::pair<Outcome, Text>>;
    Result<LaunchRequest> request = m_setup.request(m_setup.fill(*words));
    if (!request)
        co_return Failure(std::in_place, Outcome::FailedToStart, request.error().message);
    m_live.attach(*request);
    const Result<LaunchResult> launch = co_await m_lane.runUntimed(*request);
    if (!launch)
        co_return std::unexpected(launch.error());
    if (const Result<void> kept = m_logs.take(*request, QString(name) + '.'); !kept)
        co_return std::unexpected(kept.error());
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
    if (Result<void> lent = m_logs.write(RunLogs::Spelling::Raw); !lent) // it may read them
        co_return lent;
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

QCoro::Task<Result<void>> RunExecution::settleSuspicion() {
    if (!m_isSuspect || !m_record.isValid())
        co_return Result<void>();
    const QString folder = m_live.folder() + "/traced";
    const RunValues values{folder + "/output", folder + "/scratch", m_values.pair};
    const RunSetup setup(m_context.campaign.plan, m_workload, m_slot.arm, values, m_lane.environment());
    bool hasRun = makeFolder(values.outputDir) && makeFolder(values.scratchDir);
    for (const bool isTraced : {false, true}) {
        const QStringList words = isTraced ? setup.commandLine() : setup.fill(m_invocation.prepare);
        Result<LaunchRequest> request = words.isEmpty() || !hasRun ? failure({}) : setup.request(words);
        if (!request)
            continue;
        m_live.attach(*request);
        if (isTraced)
            request = traced(*request, m_context.workbench.launcher, folder + "/trace");
        const Result<LaunchResult> launch = co_await m_lane.runUntimed(*request);
        if (!launch)
            co_return std::unexpected(launch.error());
        hasRun = launch->succeeded();
    }
    FileTrace trace = takeFileTrace(folder + "/trace");
    const bool mayBeInContainer = !m_invocation.wrapper.empty() && (trace.usedServer || trace.wasHindered);
    trace.isWhole = trace.isWhole && hasRun && !mayBeInContainer; // whose reading is not seen
    QDir(folder).removeRecursively();
    if (const std::optional<Text> fault = m_context.foreign.judge(m_workload.id, m_slot.arm, m_watchedSince,
                                                                  m_setup.sharedOnPurpose(), trace))
        end(Ending::ForeignFiles, runCode::noMeasurement, *fault);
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
    Result<LaunchRequest> request = timedRequest();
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
        m_logs.add("stdout.log", {});
        m_logs.add("stderr.log", m_record.error.toUtf8() + '\n');
        co_return Result<void>();
    }

    if (beforeGate.seconds() > samplePeriodSeconds / 10)
        identify(); // again after a wait; an unchanged file is not read twice
    const ReportWatch report(m_setup.reportPaths());
    const Machine& machine = m_context.workbench.machine;
    m_record.memoryPressureBefore = machine.text(machine.proc + "/pressure/memory");
    m_record.started = m_context.clock.now();
    RunSpan span = spanOf(m_record);
    span.folder = m_live.folder();
    emit m_context.events.runStarted(span);
    m_context.foreign.watchImports(m_slot.arm, m_record.identity.importPath);
    m_watchedSince = m_context.foreign.now();
    const Result<Lane::WatchedRun> watched =
        co_await m_lane.runWatched(*request, !m_invocation.wrapper.empty());
    if (!watched)
        co_return std::unexpected(watched.error());

    m_isSuspect =
        m_setup.isFromGit() &&
        m_context.foreign.isSuspect(m_workload.id, m_slot.arm, m_watchedSince, m_setup.sharedOnPurpose());
    m_record.observed = watched->observed;
    m_record.observed.idleCheck = gate.check;
    if (Result<void> kept = m_logs.take(*request, {}); !kept)
        co_return kept;
    noteEnding(watched->launch, *request);
    if (Result<void> lent = readsOwnLogs() ? m_logs.write(RunLogs::Spelling::Raw) : Result<void>(); !lent)
        co_return lent;
    if (const Result<void> harvested = harvest(*watched, report); !harvested) {
        m_record.processExitCode = 0;
        end(Ending::NoMeasurement, runCode::noMeasurement, harvested.error().describe());
    }
    if (Result<void> masked = m_logs.write(RunLogs::Spelling::Masked); !masked || !m_record.isValid())
        co_return masked;
    co_return applyTolerance(m_context.campaign, m_record);
}

bool RunExecution::readsOwnLogs() const {
    QStringList names = m_workload.outputs + m_setup.reportPaths();
    for (const Requirement& requirement : m_workload.requirements)
        names << requirement.condition.file;
    return std::ranges::any_of(names, [](const QString& name) { return name.endsWith(".log"); });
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

Result<void> RunExecution::harvest(const Lane::WatchedRun& watched, const ReportWatch& report) {
    if (watched.launch.outcome == Outcome::FailedToStart)
        return {};
    std::vector<Measurement>& measurements = m_record.measurements;
    measurements = resourceMeasurements(watched.launch, m_workload.reader == ReaderKind::Wall);
    measurements.insert(measurements.end(), watched.sampled.begin(), watched.sampled.end());
    if (!m_record.isValid() && !m_record.isFailure())
        return {};

    // A failed run's outputs and reports are kept too: they may show why it failed.
    const Result<OutputFiles> outputs = hashOutputs(m_workload, m_folder, report.paths(), m_context.stop);
    m_record.outputs = outputs.value_or(OutputFiles());
    Result<Reading> reading = readOutput(m_workload, report, m_logs.raw("stdout.log"), m_record);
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
    PAIRBENCH_TRY(
        ConditionCheck(reading->report, m_folder).enforce(m_workload.requirements, m_record.outputs));
    return checkMeasurements(*reading, m_workload);
}

} // namespace pairbench
