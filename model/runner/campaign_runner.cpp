#include "model/runner/campaign_runner.h"

#include "model/builds/build_exclusion.h"
#include "model/campaign/recording.h"
#include "model/devices/device_monitor.h"
#include "model/devices/discovery.h"
#include "model/evidence/system_state.h"
#include "model/report/summary_json.h"
#include "model/store/checksums.h"

#include <QDir>

namespace pairbench {
namespace {

// A live summary may cost at most this share of the campaign's time.
constexpr double publishingShare = 0.02;
constexpr double leastPublishSeconds = 0.1;
constexpr double signalGraceSeconds = 1;

} // namespace

CampaignRunner::CampaignRunner(OpenCampaign& campaign, const Job& job)
    : m_campaign(campaign),
      m_stop(job.controls.stop),
      m_pauseWanted(job.controls.pause),
      m_context{campaign, job.workbench, job.events, {}, m_stop.get_token()},
      m_pool(campaign, job.workbench, job.events, m_context.clock, m_context.stop),
      m_telemetry(campaign.folder) {
    m_context.masker.recall(campaign.ledger);
}

QCoro::Task<CampaignOutcome> CampaignRunner::run() {
    CampaignEvents& events = m_context.events;
    const Preflight& ready = m_campaign.ready;
    QStringList candidates;
    for (const DeviceInfo& device : ready.choice.candidates)
        candidates << device.id;
    emit events.started({m_campaign.folder, m_campaign.plan.arms, infoOf(ready.found.devices), candidates});
    for (const std::vector<Text>& notes : {ready.found.notes, ready.choice.notes, ready.warnings}) {
        for (const Text& note : notes)
            emit events.notice(note);
    }
    emit events.summaryChanged(m_campaign.ledger.summary());
    if (keepsItsSeal(m_campaign))
        co_return CampaignOutcome{m_campaign.ledger.summary(), m_campaign.folder};
    if (!isTask())
        require(unseal(m_campaign.folder, m_campaign.ledger.summary()));
    QDir(m_campaign.folder.scratch()).removeRecursively();
    co_await runWorkloads();
    QDir(m_campaign.folder.scratch()).removeRecursively();
    require(m_campaign.journal.sync());
    require(m_telemetry.flush());
    const Summary& summary = m_campaign.ledger.summary();
    if (!isTask())
        require(seal(m_campaign.folder, summary, m_problems.empty()));
    co_return CampaignOutcome{summary, m_campaign.folder, m_problems,
                              m_problems.empty() && !summary.isFinished()};
}

QCoro::Task<> CampaignRunner::runWorkloads() {
    // The stop may come from any thread.
    const std::stop_callback onStop(m_context.stop, [this] {
        QMetaObject::invokeMethod(this, [this] { m_pool.interrupt(); }, Qt::QueuedConnection);
    });
    const DeviceMonitor monitor(m_campaign.ready.found.devices, m_context.clock);
    connect(&monitor, &DeviceMonitor::sampled, this, [this](const DeviceSample& sample) {
        m_pool.addSample(sample);
        require(m_telemetry.add(sample));
        emit m_context.events.sampled(sample);
    });

    std::deque<QCoro::Task<>> running;
    for (size_t index = 0; index < m_campaign.ledger.plan().workloads.size(); ++index) {
        if (!goesOn(index))
            continue;
        const Result<LanePool::Lease> lease = co_await m_pool.acquire();
        if (!lease)
            require(std::unexpected(lease.error()));
        else if (lease->lane && !goesOn(index)) // the one before it has failed meanwhile
            m_pool.release(*lease->lane);
        else if (lease->lane)
            running.push_back(runWorkload(index, lease->lane));
    }
    for (QCoro::Task<>& task : running)
        co_await task;
}

bool CampaignRunner::goesOn(size_t index) const {
    const bool isOurs = !isTask() || m_campaign.plan.workloads[index].id == m_campaign.folder.task();
    return isOurs && !m_stop.stop_requested() && !stopReasonOf(m_campaign.ledger.evidence(index)) &&
           !m_campaign.ledger.isSkipped(index);
}

QCoro::Task<> CampaignRunner::runWorkload(size_t index, Lane* lane) {
    const Evidence evidence = m_campaign.ledger.evidence(index);
    const Tally& tally = evidence.tally;
    const LiveLogs live(m_campaign.folder.scratch() + '/' + evidence.workload.id + ".live");
    const auto retire = [&](int pair, int attempt) {
        require(
            m_campaign.folder.retireAttempt(evidence.workload.id, evidence.plan.arms.all(), pair, attempt));
    };
    ++m_working;
    retire(tally.pairs, std::max(tally.nextAttempt() - 1, 0));
    retire(tally.pairs + 1,
           0); // when the journal's last line was torn, the round after it may have begun too

    for (std::optional<Round> round = nextRound(evidence, {}); round && !m_stop.stop_requested();
         round = nextRound(evidence, round)) {
        co_await runRound(index, lane, &live, &*round);
        // A run that ends the workload stays where it is, for whoever looks for its logs.
        const bool hasEnded = tally.failure || tally.hasTooFewArms() || tally.standing.end;
        if (!round->isWarmup && tally.pairs == round->index && !hasEnded)
            retire(round->index, round->attempt);
        publishIfDue();
    }
    emit m_context.events.summaryChanged(m_campaign.ledger.summary());
    --m_working;
    m_pool.release(*lane);
}

QCoro::Task<> CampaignRunner::waitOutPause() {
    emit m_context.events.summaryChanged(m_campaign.ledger.summary());
    --m_working;
    Wakeup timer;
    for (bool announced = false; m_pauseWanted && !m_stop.stop_requested(); co_await timer.wait(0.1)) {
        if (m_working == 0 && !std::exchange(announced, true))
            emit m_context.events.paused(true);
    }
    ++m_working;
    emit m_context.events.paused(false);
}

QCoro::Task<> CampaignRunner::runRound(size_t index, Lane* lane, const LiveLogs* live, const Round* round) {
    if (m_pauseWanted)
        co_await waitOutPause();
    std::optional<FileDescriptor> noBuilds = tryHoldOffBuilds(m_context.workbench.lockFolder);
    if (!noBuilds)
        emit m_context.events.notice(Text::tr("Waiting for another Pairbench to finish its build."));
    for (Wakeup timer; !noBuilds && !m_stop.stop_requested();
         noBuilds = tryHoldOffBuilds(m_context.workbench.lockFolder))
        co_await timer.wait(0.2);

    for (const Arm& arm : round->order) {
        if (m_stop.stop_requested())
            break;
        RunExecution run(m_context, *lane, *live, m_campaign.plan.workloads[index], round->slotOf(arm),
                         round->cases);
        Result<RunRecord> record = co_await execute(&run);
        if (record && isTask())
            co_await noteNode(&*record);
        require(record ? store(*record) : std::unexpected(record.error()));
        // The launcher was told to end, as at a shutdown.
        if (record && record->ending == Ending::Cancelled)
            m_stop.request_stop();
        if (!record || !roundGoesOn(m_campaign.ledger.evidence(index), *record))
            break;
    }
}

QCoro::Task<> CampaignRunner::noteNode(RunRecord* record) {
    const Workbench& workbench = m_context.workbench;
    record->node = workbench.environment.value("SLURMD_NODENAME");
    if (!std::exchange(m_hasNotedSystem, true))
        record->system = toJson(readSystemState(workbench.machine, infoOf(m_campaign.ready.found.devices)));
    // Slurm ends a task by signalling all its processes, and the workload may hear of it before we do.
    Wakeup timer;
    if (record->isFailure())
        co_await timer.wait(signalGraceSeconds);
    if (record->isFailure() && m_stop.stop_requested()) {
        record->ending = Ending::Cancelled;
        record->exitCode = runCode::cancelled;
    }
}

Result<void> CampaignRunner::store(const RunRecord& record) {
    const Result<QByteArray> line = storeRecord(m_campaign.journal, record);
    PAIRBENCH_TRY(line);
    PAIRBENCH_TRY(m_campaign.ledger.add(record));
    m_campaign.ledger.setJournalBytes(m_campaign.journal.bytes());
    return logInStore(m_campaign.folder, *line);
}

void CampaignRunner::publishIfDue() {
    if (m_sincePublished.seconds() < std::max(leastPublishSeconds, m_publishSeconds / publishingShare))
        return;
    m_sincePublished.restart();
    emit m_context.events.summaryChanged(m_campaign.ledger.summary());
    m_publishSeconds = m_sincePublished.seconds();
}

void CampaignRunner::require(const Result<void>& step) {
    if (step)
        return;
    if (m_problems.empty())
        m_problems.push_back(step.error());
    m_stop.request_stop();
}

CampaignOutcome runOnThisMachine(Checked<OpenCampaign> campaign, const Job& job) {
    if (!campaign)
        return notStarted(campaign.error(), job);
    CampaignRunner runner(*campaign, job);
    return QCoro::waitFor(runner.run());
}

} // namespace pairbench
