#include "model/campaign/campaign_runner.h"

#include "model/devices/device_monitor.h"
#include "model/devices/discovery.h"
#include "model/report/summary_json.h"

#include "model/store/checksums.h"
#include <QDir>

namespace pairbench {
namespace {

// A live summary may cost at most this share of the campaign's time.
constexpr double publishingShare = 0.02;
constexpr double leastPublishSeconds = 0.1;

} // namespace

CampaignRunner::CampaignRunner(OpenCampaign& campaign, const Workbench& workbench, CampaignEvents& events,
                               std::stop_source stop, const std::atomic<bool>& pauseWanted)
    : m_campaign(campaign),
      m_stop(std::move(stop)),
      m_pauseWanted(pauseWanted),
      m_context{campaign, workbench, events, {}, m_stop.get_token()},
      m_pool(campaign, workbench, events, m_context.clock, m_context.stop),
      m_telemetry(campaign.folder) {}

QCoro::Task<CampaignOutcome> CampaignRunner::run() {
    CampaignEvents& events = m_context.events;
    const Preflight& ready = m_campaign.ready;
    QStringList candidates;
    for (const DeviceInfo& device : ready.choice.candidates)
        candidates << device.id;
    emit events.started({m_campaign.folder, infoOf(ready.found.devices), candidates});
    for (const std::vector<Text>& notes : {ready.found.notes, ready.choice.notes, ready.warnings}) {
        for (const Text& note : notes)
            emit events.notice(note);
    }
    emit events.summaryChanged(m_campaign.ledger.summary());
    // A campaign that was finished already is left as it is: new checksums would vouch for any edit since.
    const bool keepsItsSeal =
        m_campaign.ledger.summary().isFinished() && QFile::exists(m_campaign.folder.checksums());
    if (keepsItsSeal)
        co_return CampaignOutcome{m_campaign.ledger.summary(), m_campaign.folder};
    QFile::remove(m_campaign.folder.checksums());
    saveSummary();
    QDir(m_campaign.folder.scratch()).removeRecursively();
    co_await runWorkloads();
    QDir(m_campaign.folder.scratch()).removeRecursively();
    require(m_telemetry.flush());
    saveSummary();
    require(sealCampaign(m_campaign.folder));

    const Summary& summary = m_campaign.ledger.summary();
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
        else if (lease->lane)
            running.push_back(runWorkload(index, lease->lane));
    }
    for (QCoro::Task<>& task : running)
        co_await task;
}

bool CampaignRunner::goesOn(size_t index) const {
    return !m_stop.stop_requested() && !m_campaign.ledger.judge(index).stopReason();
}

QCoro::Task<> CampaignRunner::runWorkload(size_t index, Lane* lane) {
    const Workload& workload = m_campaign.ledger.plan().workloads[index];
    const Tally& tally = m_campaign.ledger.tally(index);
    ++m_working;
    require(m_campaign.folder.retireAttempt(workload.id, tally.pairs, std::max(tally.nextAttempt() - 1, 0)));

    // When the journal's last line was torn, the pair after it may have begun too.
    require(m_campaign.folder.retireAttempt(workload.id, tally.pairs + 1, 0));

    // Warm-ups run again after a resume, since the machine has gone cold.
    RunSlot slot{.attempt = tally.nextWarmupAttempt(), .warmup = true};
    for (; slot.pair < workload.warmupRuns && goesOn(index); ++slot.pair)
        co_await runPair(index, lane, slot);
    while (goesOn(index)) {
        slot = {.pair = tally.pairs, .attempt = tally.nextAttempt()};
        co_await runPair(index, lane, slot);
        // A failed run stays where it is, for whoever looks for its logs.
        if (tally.pairs == slot.pair && !tally.failure)
            require(m_campaign.folder.retireAttempt(workload.id, slot.pair, slot.attempt));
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

QCoro::Task<> CampaignRunner::runPair(size_t index, Lane* lane, RunSlot slot) {
    if (m_pauseWanted)
        co_await waitOutPause();
    const Plan& plan = m_campaign.plan;
    const std::vector<Arm> order = plan.armOrder(slot.pair);
    for (const Arm arm : order) {
        if (m_stop.stop_requested())
            break;
        slot.arm = arm;
        RunExecution execution(m_context, *lane, plan.workloads[index], slot);
        const Result<RunRecord> record = co_await execution.run();
        require(record ? store(*record) : std::unexpected(record.error()));
        // The launcher was told to end, as at a shutdown.
        if (record && record->ending == Ending::Cancelled)
            m_stop.request_stop();
        if (!record || record->isFailure() || (!record->isValid() && !slot.warmup))
            break;
    }
}

Result<void> CampaignRunner::store(const RunRecord& record) {
    const Json json = toJson(record);
    PAIRBENCH_TRY(makeFolder(record.outputDirectory)); // the workload may have removed it
    PAIRBENCH_TRY(replaceFile(record.outputDirectory + "/run.json", toJsonDocument(json)));
    PAIRBENCH_TRY(m_campaign.journal.append(json));
    PAIRBENCH_TRY(m_campaign.ledger.add(record));
    m_campaign.ledger.setJournalBytes(m_campaign.journal.bytes());
    const QString storeLog = m_campaign.folder.storeRunLog();
    return storeLog.isEmpty() ? Result<void>() : appendLines(storeLog, toJsonLine(json));
}

void CampaignRunner::publishIfDue() {
    if (m_sincePublished.seconds() < std::max(leastPublishSeconds, m_publishSeconds / publishingShare))
        return;
    m_sincePublished.restart();
    emit m_context.events.summaryChanged(m_campaign.ledger.summary());
    m_publishSeconds = m_sincePublished.seconds();
}

void CampaignRunner::saveSummary() {
    require(replaceFile(m_campaign.folder.summary(), toJsonDocument(toJson(m_campaign.ledger.summary()))));
}

void CampaignRunner::require(const Result<void>& step) {
    if (step)
        return;
    if (m_problems.empty())
        m_problems.push_back(step.error());
    m_stop.request_stop();
}

} // namespace pairbench
