#include "model/runner/timed_launch.h"

#include "model/campaign/launch_wording.h"
#include "model/devices/device_monitor.h"
#include "model/process/equal_start.h"
#include "model/report/formats.h"
#include "model/runner/run_harvest.h"
#include "model/runner/run_queue.h"
#include "model/runner/service_steps.h"

namespace pairbench {
namespace {

void identify(RunExecution& run) {
    if (const Result<BuildIdentity> identity = run.setup.identity(run.context.campaign.ready.identifier))
        run.record.identity = *identity;
    else
        run.end(Ending::FailedToStart, runCode::failedToStart, identity.error().describe());
}

Result<LaunchRequest> paddedRequest(const RunExecution& run) {
    Result<LaunchRequest> request = run.setup.timedRequest();
    PAIRBENCH_TRY(request);
    run.live.attach(*request);
    const OpenCampaign& campaign = run.context.campaign;
    std::vector<LaunchRequest> others;
    for (RunSlot slot = run.slot; const Arm& arm : campaign.plan.arms) {
        if (arm == run.slot.arm)
            continue;
        slot.arm = arm;
        const RunSetup setup =
            run.setupFor(arm, run.valuesFor(arm, campaign.folder.run(run.workload.id, slot)));
        // Another arm's program may be there only during its own run.
        const Result<LaunchRequest> other = setup.timedRequest();
        others.push_back(other ? *other : setup.requestFor(request->program, setup.commandLine()));
    }
    if (!others.empty())
        padToMatch(*request, std::move(others));
    if (!run.invocation.service)
        run.instrument(*request);
    if (run.terms.profiling)
        request->timeoutSeconds =
            std::min(request->timeoutSeconds * run.terms.profiling->slowdown, longestTimeout);
    return request;
}

void withhold(RunExecution& run, const Lane::GateResult& gate) {
    const DeviceInfo& device = run.lane.device();
    run.record.observed.gpuBusyBefore = gate.check->lastBusy;
    run.end(Ending::DeviceBusy, runCode::deviceBusy,
            Text::tr("%1 did not become idle; execution withheld after %2 on %3: %4")
                .with(QString(device.isGpu() ? "GPU" : "CPU"), formatDuration(gate.check->waitSeconds),
                      device.label(), *gate.obstacle));
    run.record.isPostponed = run.record.ending == Ending::DeviceBusy && run.lane.policy().retryWithheld;
    run.logs.add("stdout.log", {});
    run.logs.add("stderr.log", run.record.error.toUtf8() + '\n');
}

void noteEnding(RunExecution& run, const LaunchResult& launch, const LaunchRequest& request) {
    run.record.wallSeconds = launch.wallMs / 1000;
    run.record.logTruncated = launch.logTruncated && run.invocation.outputUse() != OutputUse::Tail;
    run.record.leftoverProcesses = launch.leftoverProcesses;

    const Observation& observed = run.record.observed;
    const bool mayVoid = run.watched->voidsWhenDisturbed();
    if (launch.wasSuspended && launch.outcome != LaunchResult::Outcome::Stopped)
        run.end(Ending::Suspended, runCode::noMeasurement, Text::tr("the run was suspended"));
    else if (mayVoid && observed.contention == Contention::Disturbed)
        run.end(Ending::Disturbed, runCode::noMeasurement,
                Text::tr("the device was also used by %1").with(observed.contentionDetail));
    else if (mayVoid && observed.slowed && run.terms.isVoidedByHeat && launch.succeeded() && !run.slot.warmup)
        run.end(Ending::Throttled, runCode::noMeasurement, Text::tr("the device was throttled"));
    else if (run.workload.ignoresExitCode && launch.outcome == LaunchResult::Outcome::Exited)
        run.record.processExitCode = launch.code;
    else if (!launch.succeeded()) {
        // In the order of Outcome.
        const std::array<std::pair<Ending, int>, 5> endings{
            {{Ending::Exited, launch.code},
             {Ending::Crashed, -launch.code},
             {Ending::TimedOut, runCode::timedOut},
             {Ending::Cancelled, runCode::cancelled},
             {Ending::FailedToStart, runCode::failedToStart}}};
        const auto& [ending, code] = endings.at(static_cast<size_t>(launch.outcome));
        run.end(ending, code, describeFailure(launch, request));
    }
}

} // namespace

QCoro::Task<Result<void>> runTimed(RunExecution* run) {
    RunContext& context = run->context;
    RunRecord& record = run->record;
    identify(*run);
    Result<LaunchRequest> request = paddedRequest(*run);
    if (record.isValid() && !request)
        run->end(Ending::FailedToStart, runCode::failedToStart, request.error().message);
    if (!record.isValid())
        co_return Result<void>();

    const Lane::GateResult gate = co_await run->lane.passGate(run->terms.gate);
    run->waitedSeconds += gate.seconds;
    record.observed.idleCheck = gate.check;
    if (!gate.isStillDue) {
        supersede(record);
        co_return Result<void>();
    }
    if (gate.obstacle) {
        withhold(*run, gate);
        co_return Result<void>();
    }

    if (gate.seconds > samplePeriodSeconds / 10)
        identify(*run); // again after a wait; an unchanged file is not read twice
    const ReportWatch report(run->setup.reportPaths());
    const Machine& machine = context.workbench.machine;
    record.memoryPressureBefore = machine.text(machine.proc + "/pressure/memory");
    record.started = context.clock.now();
    RunSpan span = spanOf(record);
    span.folder = run->live.folder();
    emit context.events.runStarted(span);
    context.foreign.watchImports(run->slot.arm, record.identity.importPath);
    const qint64 watchedSince = run->serverSince.value_or(context.foreign.now());
    const WaitingServers waiting(*run);
    const Lane::RunTerms terms{run->setup.boundary().reach(), gate.check, run->terms.expectedSeconds,
                               run->terms.doubt};
    const Result<Lane::WatchedRun> watched = co_await run->lane.runWatched(*request, terms);
    if (!watched)
        co_return std::unexpected(watched.error());

    run->launch = watched->launch;
    if (!run->terms.profiling && run->setup.isFromGit() &&
        context.foreign.isSuspect(run->workload.id, run->slot.arm, watchedSince,
                                  run->setup.sharedOnPurpose()))
        run->suspectSince = watchedSince;
    span.seconds = watched->launch.wallMs / 1000;
    emit context.events.runEnded(span);
    run->watched = watched->evidence;
    record.observed = run->watched->observation();
    waiting.noteIfBusy(record, span.seconds);
    if (Result<void> kept = run->logs.take(*request, {}, run->invocation.outputUse() == OutputUse::Tail);
        !kept)
        co_return kept;
    noteEnding(*run, watched->launch, *request);
    if (run->terms.profiling)
        co_return Result<void>();
    co_return co_await harvest(run, &watched->launch, &report);
}

} // namespace pairbench
