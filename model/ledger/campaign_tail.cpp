#include "model/ledger/campaign_tail.h"

#include "model/ledger/live_state.h"
#include "model/store/journal.h"

#include <chrono>
#include <thread>

namespace pairbench {

namespace {

constexpr size_t samplesAtOnce = 500; // hours of them in one go would stall the receiver

} // namespace

Checked<std::unique_ptr<CampaignTail>> CampaignTail::open(const CampaignFolder& folder,
                                                          CampaignEvents& events, const QString& host) {
    Checked<Ledger> ledger = Ledger::unstarted(folder);
    PAIRBENCH_TRY(ledger);
    const bool isOnCluster = ledger->header().options.slurm;
    emit events.started({folder,
                         ledger->plan().arms,
                         isOnCluster ? std::vector<DeviceInfo>() : ledger->header().system.state().devices,
                         {},
                         host,
                         isOnCluster});
    emit events.summaryChanged(ledger->summary());
    return std::make_unique<CampaignTail>(folder, events, std::move(*ledger));
}

void CampaignTail::announce(const RunSpan& run) {
    m_announced[run.workload] = run.started;
    emit m_events.runStarted(run);
}

Result<void> CampaignTail::catchUp(const std::stop_token& stop) {
    for (auto samples = m_telemetry.read(samplesAtOnce); !samples.empty() && !stop.stop_requested();
         samples = m_telemetry.read(samplesAtOnce)) {
        for (const DeviceSample& sample : samples)
            emit m_events.sampled(sample);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }

    const LiveState live =
        readLiveState(m_folder); // first, so that the journal has every run before that one
    const auto take = [this](const JournalEntry& entry) {
        if (const auto* record = std::get_if<RunRecord>(&entry)) {
            if (m_announced[record->workload] != record->started)
                announce(spanOf(*record));
            emit m_events.runFinished(spanOf(*record));
        }
        return m_ledger.add(entry);
    };
    const Result<qint64> bytes = readJournal(m_folder, take, m_ledger.journalBytes());
    PAIRBENCH_TRY(bytes);
    if (*bytes != m_ledger.journalBytes()) {
        m_ledger.setJournalBytes(*bytes);
        emit m_events.summaryChanged(m_ledger.summary());
    }
    if (live.run && live.run->started > m_announced[live.run->workload])
        announce(*live.run);
    if (std::exchange(m_tasks, live.tasks) != live.tasks)
        emit m_events.tasksChanged(m_tasks);
    if (std::exchange(m_isWaiting, !live.waits.empty()) || m_isWaiting)
        emit m_events.waiting(live.waits);
    return {};
}

} // namespace pairbench
