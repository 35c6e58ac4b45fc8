#include "model/runner/workload_runner.h"

#include "model/builds/build_exclusion.h"
#include "model/devices/discovery.h"
#include "model/evidence/system_state.h"
#include "model/store/running_campaigns.h"

#include <QFileInfo>

namespace pairbench {

namespace {

constexpr double signalGraceSeconds = 1;
constexpr double guessedRunSeconds = 10;
// Pairs that start on a cooled GPU favour their first arm, so few may.
constexpr int mostCoolDowns = 2;

} // namespace

WorkloadRunner::WorkloadRunner(RunContext& context, size_t index, Lane& lane)
    : m_context(context),
      m_index(index),
      m_workload(context.campaign.plan.workloads[index]),
      m_lane(lane),
      m_live(context.campaign.folder.scratch() + '/' + m_workload.id + ".live"),
      m_stage(context, m_workload, lane, m_live),
      m_queue(context, index, lane) {}

// Later pairs may have begun too, before a kill or before a driver's late word.
void WorkloadRunner::retireUncounted() {
    const CampaignFolder& folder = m_context.campaign.folder;
    const std::vector<Arm>& arms = m_context.campaign.plan.arms.all();
    const Tally& tally = storedTally();
    const auto hasBegun = [&](int pair) {
        return std::ranges::any_of(
            arms, [&](const Arm& arm) { return QFileInfo::exists(folder.run(m_workload.id, {pair, arm})); });
    };
    // A run that ends the workload stays where it is, for whoever looks for its logs.
    if (!tally.failure && !tally.hasTooFewArms() && !tally.standing.end)
        m_context.require(
            folder.retireAttempt(m_workload.id, arms, tally.pairs, std::max(tally.nextAttempt() - 1, 0)));
    for (int pair = tally.pairs + 1; hasBegun(pair); ++pair)
        m_context.require(folder.retireAttempt(m_workload.id, arms, pair, 0));
}

QCoro::Task<Result<void>> WorkloadRunner::run() {
    m_lane.beginWorkload();
    retireUncounted();
    const auto mayGoOn = [this] {
        return !m_context.stop.stop_requested() && m_withheld <= m_lane.policy().retries;
    };
    for (std::optional<Round> previous;;) {
        const std::optional<Round> round = mayGoOn() ? nextRound(m_queue.evidence(), previous) : std::nullopt;
        if (!round && m_queue.isEmpty())
            break;
        if (!round || (!m_queue.isEmpty() &&
                       (m_context.controls.pause ||
                        (!m_ignoresBuild && !tryHoldOffBuilds(m_context.workbench.lockFolder))))) {
            co_await m_queue.drain();
        } else {
            co_await runRound(&*round);
            previous = round;
        }
        if (m_queue.evidence().tally.pairs > previous->index && !previous->isWarmup)
            m_withheld = 0;
        else if (m_queue.isEmpty())
            retireUncounted();
        m_context.publishSummaryIfDue();
    }
    co_await m_stage.stopServers();
    co_await m_stage.close();
    if (m_withheld > m_lane.policy().retries && !m_context.stop.stop_requested())
        co_return failure(Text::tr("%1 stayed busy: %2").with(m_lane.device().label(), m_lane.obstacle()));
    co_return Result<void>();
}

QCoro::Task<> WorkloadRunner::waitOutPause() {
    m_context.publishSummary();
    --m_context.working;
    Wakeup timer;
    std::optional<Result<FileDescriptor>> mark;
    for (; m_context.controls.pause && !m_context.stop.stop_requested(); co_await timer.wait(0.1)) {
        if (m_context.working == 0 && !mark) {
            mark.emplace(markPaused(m_context.campaign.folder));
            emit m_context.events.paused(true);
        }
    }
    mark.reset();
    ++m_context.working;
    emit m_context.events.paused(false);
}

QCoro::Task<> WorkloadRunner::holdOffBuilds(std::optional<FileDescriptor>* lock) {
    const QString& lockFolder = m_context.workbench.lockFolder;
    const auto what = [&] {
        const Text builder =
            Text::tr("Waiting for %1 to finish its build.").with(describeHolders(whoBuilds(lockFolder)));
        std::vector<DeviceClient> busy = m_context.cpuUsers;
        std::erase_if(
            busy, [](const DeviceClient& client) { return client.isSelf || !Tolerance().disturbs(client); });
        return busy.empty()
                   ? builder
                   : Text::join({builder, Text::tr("The CPU is used by %1.").with(describeClients(busy))},
                                " ");
    };
    Waiting wait(m_context.waits, {});
    Wakeup timer;
    for (*lock = tryHoldOffBuilds(lockFolder); !*lock && !m_ignoresBuild && wait.goesOn(what);
         *lock = tryHoldOffBuilds(lockFolder))
        co_await timer.wait(0.2);
    m_ignoresBuild = !*lock;
}

RunExecution::Terms WorkloadRunner::termsOfNextRun(const Round& round) {
    const Tally& tally = m_queue.evidence().tally;
    // Heat that a rest does not cure is the state in which this workload runs.
    const bool hasJustCooled = tally.lastVoidedByHeat && tally.voidedInARow > 0;
    const auto catchUp = [this] {
        const bool heldRuns = !m_queue.isEmpty();
        const bool isAsScheduled = m_queue.storeReported();
        if (heldRuns && m_queue.isEmpty())
            m_context.publishSummary();
        return isAsScheduled;
    };
    return {{round.attempt > 0 && !round.isWarmup, m_withheld, catchUp},
            m_longestSeconds > 0 ? m_longestSeconds : guessedRunSeconds,
            tally.voidedByHeat < mostCoolDowns && !hasJustCooled &&
                tally.voidedInARow < m_lane.policy().retries,
            m_ignoresBuild ? Text::tr("another Pairbench was building") : Text()};
}

QCoro::Task<> WorkloadRunner::runRound(const Round* round) {
    if (m_context.controls.pause && m_queue.isEmpty())
        co_await waitOutPause();
    if (storedTally().lastVoidedByHeat && storedTally().voidedInARow > 0 && m_queue.isEmpty() &&
        !round->isWarmup && m_withheld == 0)
        co_await m_lane.coolDown();
    std::optional<FileDescriptor> noBuilds;
    co_await holdOffBuilds(&noBuilds);
    for (const Arm& arm : round->order) {
        if (m_context.stop.stop_requested())
            break;
        RunExecution run(m_context, m_lane, m_live, m_stage, m_workload, round->slotOf(arm), round->cases,
                         termsOfNextRun(*round));
        Result<RunRecord> record = co_await execute(&run);
        if (!record) {
            m_context.require(std::unexpected(record.error()));
            break;
        }
        if (m_context.isTask())
            co_await noteNode(&*record);
        // The launcher was told to end, as at a shutdown.
        if (record->ending == Ending::Cancelled)
            m_context.controls.stop.request_stop();
        m_withheld += record->isPostponed ? 1 : 0;
        m_longestSeconds = std::max(m_longestSeconds, record->isValid() ? record->wallSeconds : 0);
        auto added = m_queue.add(*record, run.watched);
        const bool isAsScheduled = co_await added;

        if (!isAsScheduled || record->isPostponed || !roundGoesOn(m_queue.evidence(), *record))
            break;
    }
}

QCoro::Task<> WorkloadRunner::noteNode(RunRecord* record) {
    const Workbench& workbench = m_context.workbench;
    record->node = workbench.environment.value("SLURMD_NODENAME");
    if (!std::exchange(m_hasNotedSystem, true)) {
        record->system =
            toJson(readSystemState(workbench.machine, infoOf(m_context.campaign.ready.found.devices)));
        if (const int granted = workbench.environment.value("SLURM_CPUS_ON_NODE").toInt(); granted > 0)
            record->system["granted_cpus"] = granted;
    }
    // Slurm ends a task by sending SIGCONT and SIGTERM to all its processes, and the workload may hear of it
    // before we do.
    Wakeup timer;
    const bool mayBeEnding = record->isFailure() || record->ending == Ending::Suspended;
    if (mayBeEnding)
        co_await timer.wait(signalGraceSeconds);
    if (mayBeEnding && m_context.stop.stop_requested()) {
        record->ending = Ending::Cancelled;
        record->exitCode = runCode::cancelled;
    }
}

} // namespace pairbench
