#include "model/runner/service_steps.h"

#include "model/process/equal_start.h"
#include "model/process/living_tree.h"
#include "model/report/arm_wording.h"
#include "model/runner/counting.h"

namespace pairbench {
namespace {

Result<LaunchRequest> paddedServerRequest(const RunExecution& run) {
    Result<LaunchRequest> request = run.setup.serverRequest();
    PAIRBENCH_TRY(request);
    std::vector<LaunchRequest> others;
    for (RunSlot slot = run.slot; const Arm& arm : run.context.campaign.plan.arms) {
        slot.arm = arm;
        const RunValues values = run.valuesFor(arm, run.context.campaign.folder.run(run.workload.id, slot));
        if (const Result<LaunchRequest> other = run.setupFor(arm, values).serverRequest();
            other && arm != run.slot.arm)
            others.push_back(*other);
    }
    if (!others.empty())
        padToMatch(*request, std::move(others));
    run.instrument(*request);
    return request;
}

void noteDeath(RunExecution& run, const Server& server) {
    if (const Text death = server.death(); !death.isEmpty() && run.record.ending != Ending::ServiceFailed)
        run.end(Ending::ServiceFailed, runCode::noMeasurement, Text::tr("the server died: %1").with(death));
}

} // namespace

Server::Start serverStartOf(const RunExecution& run, const RunValues& values, LaunchRequest request) {
    const ServerPlan& service = run.invocation.service;
    return {std::move(request), service.sign, service.ready.fill(values),
            service.timeoutSeconds * (run.terms.profiling ? run.terms.profiling->slowdown : 1)};
}

QCoro::Task<Result<void>> startService(RunExecution* run) {
    if (!run->invocation.service)
        co_return Result<void>();
    Server& server = run->stage.serverOf(run->slot.arm);
    if (!server.isStarted()) {
        const Result<LaunchRequest> request = paddedServerRequest(*run);
        if (!request) {
            run->end(Ending::ServiceFailed, runCode::failedToStart, request.error().message);
            co_return Result<void>();
        }
        RunContext& context = run->context;
        context.foreign.watchImports(
            run->slot.arm,
            run->setup.identity(context.campaign.ready.identifier).value_or(BuildIdentity()).importPath);
        run->serverSince = context.foreign.now();
        const Stopwatch taken;
        auto starting = server.start(serverStartOf(*run, run->values, *request));
        const Result<Text> fault = co_await starting;
        if (!fault)
            co_return std::unexpected(fault.error());
        if (!fault->isEmpty())
            run->end(Ending::ServiceFailed, runCode::noMeasurement, *fault);
        run->waitedSeconds += run->invocation.service.isKept ? taken.seconds() : 0;
    }
    noteDeath(*run, server);
    server.setInUse(true);
    co_return Result<void>();
}

QCoro::Task<Result<void>> endService(RunExecution* run) {
    if (!run->invocation.service || !run->stage.serverOf(run->slot.arm).isStarted())
        co_return Result<void>();
    Server& server = run->stage.serverOf(run->slot.arm);
    server.setInUse(false);
    Result<LaunchResult> used = LaunchResult();
    if (run->invocation.service.isKept && !run->terms.profiling && !run->record.isFailure() &&
        server.death().isEmpty()) {
        used->peakRssBytes = treeBelow(server.launcher()).largestPeakBytes;
    } else {
        const QString prefix = "service.";
        used = co_await server.stop(&run->logs, prefix);
        noteDeath(*run, server);
    }
    if (!used)
        co_return std::unexpected(used.error());
    if (!run->record.isValid() || run->terms.profiling)
        co_return Result<void>();
    std::vector<Measurement>& measurements = run->record.measurements;
    if (const std::optional<Measurement> startUp = run->slot.warmup ? std::nullopt : server.takeStartUp())
        measurements.push_back(*startUp);
    measurements.push_back({{{}, resourceMetrics::servicePeakMemory},
                            static_cast<double>(used->peakRssBytes),
                            "bytes",
                            Better::Lower,
                            false});
    if (const Result<void> counted = addCounts(*run, *used, measurements); !counted)
        run->end(Ending::NoMeasurement, runCode::noMeasurement, counted.error().message);
    co_return Result<void>();
}

WaitingServers::WaitingServers(const RunExecution& run)
    : m_strangerPercent(run.lane.policy().strangerPercent) {
    for (const auto& [arm, server] : run.stage.serversBeside(run.slot.arm))
        m_waiters.push_back({arm, server->launcher(), treeBelow(server->launcher()).cpuSeconds});
}

void WaitingServers::noteIfBusy(RunRecord& record, double seconds) const {
    constexpr double tickSlackSeconds = 0.03;
    for (const Waiter& waiter : m_waiters) {
        const double busy = treeBelow(waiter.launcher).cpuSeconds - waiter.cpuSeconds - tickSlackSeconds;
        if (record.observed.device == cpuDeviceId && busy > seconds * m_strangerPercent / 100) {
            record.observed.contention = Contention::Disturbed;
            record.observed.uncontended = false;
            record.observed.contentionDetail =
                Text::tr("the waiting server of the %1").with(armNoun(waiter.arm)).english();
        }
    }
}

} // namespace pairbench
