#include "model/runner/campaign_runner.h"

#include "model/campaign/recording.h"
#include "model/devices/discovery.h"
#include "model/runner/campaign_stage.h"
#include "model/runner/workload_runner.h"
#include "model/store/telemetry_file.h"

namespace pairbench {

namespace {

// Lives on one thread, and must outlive its task.
class CampaignRunner {
public:
    CampaignRunner(OpenCampaign& campaign, const Job& job)
        : m_campaign(campaign),
          m_context(campaign, job),
          m_stage(m_context, campaign.folder.ownPath()),
          m_telemetry(campaign.folder) {}

    QCoro::Task<CampaignOutcome> run() {
        announce();
        if (keepsItsSeal(m_campaign))
            co_return CampaignOutcome{m_campaign.ledger.summary(), m_campaign.folder};

        if (!m_context.isTask())
            m_context.require(unseal(m_campaign.folder, m_campaign.ledger.summary()));
        m_context.waits.shareIn(m_campaign.folder);
        auto hosting =
            m_stage.host([this](LanePool* pool) { return runWorkloads(pool); },
                         [this](const DeviceSample& sample) { m_context.require(m_telemetry.add(sample)); });
        co_await hosting;
        m_context.require(m_campaign.journal.sync());
        m_context.require(m_telemetry.flush());
        const Summary& summary = m_campaign.ledger.summary();
        if (!m_context.isTask())
            m_context.require(seal(m_campaign.folder, summary, m_context.problems.empty()));
        Problems problems = m_context.problems;
        std::ranges::copy(m_busyDevices, std::back_inserter(problems));
        co_return CampaignOutcome{summary, m_campaign.folder, problems,
                                  problems.empty() && !summary.isFinished()};
    }

private:
    void announce() {
        const Preflight& ready = m_campaign.ready;
        QStringList candidates;
        for (const DeviceInfo& device : ready.choice.candidates)
            candidates << device.id;
        if (ready.choice.standIn)
            candidates << ready.choice.standIn->id;
        for (const std::shared_ptr<Device>& device : ready.found.devices) {
            if (!candidates.contains(device->info().id))
                device->leaveAside();
        }
        emit m_context.events.started(
            {m_campaign.folder, m_campaign.plan.arms, infoOf(ready.found.devices), candidates});
        for (const std::vector<Text>& notes : {ready.found.notes, ready.choice.notes, ready.warnings}) {
            for (const Text& note : notes)
                emit m_context.events.notice(note);
        }
        emit m_context.events.summaryChanged(m_campaign.ledger.summary());
    }

    QCoro::Task<> runWorkloads(LanePool* pool) {
        std::deque<QCoro::Task<>> running;
        for (size_t index = 0; index < m_campaign.ledger.plan().workloads.size(); ++index) {
            if (!goesOn(index))
                continue;
            const Result<LanePool::Lease> lease = co_await pool->acquire();
            if (!lease && !m_busyDevices.empty()) // no device is left
                break;
            if (!lease)
                m_context.require(std::unexpected(lease.error()));
            else if (lease->lane && !goesOn(index)) // the one before it has failed meanwhile
                pool->release(*lease->lane);
            else if (lease->lane)
                running.push_back(runWorkload(index, lease->lane, pool));
        }
        for (QCoro::Task<>& task : running)
            co_await task;
    }

    bool goesOn(size_t index) const {
        const bool isOurs =
            !m_context.isTask() || m_campaign.plan.workloads[index].id == m_campaign.folder.task();
        return isOurs && !m_context.stop.stop_requested() &&
               !stopReasonOf(m_campaign.ledger.evidence(index)) && !m_campaign.ledger.isSkipped(index);
    }

    QCoro::Task<> runWorkload(size_t index, Lane* lane, LanePool* pool) {
        WorkloadRunner runner(m_context, index, *lane);
        ++m_context.working;
        Result<void> done;
        try {
            done = co_await runner.run();
        } catch (const std::bad_alloc&) { // it would leave the lane taken, and all others waiting
            m_context.require(failure(Text::tr("there is not enough memory")));
        }
        --m_context.working;
        if (!done)
            m_busyDevices.push_back(done.error());
        m_context.publishSummary();
        pool->release(*lane, !done);
    }

    OpenCampaign& m_campaign;
    RunContext m_context;
    CampaignStage m_stage;
    TelemetryFile m_telemetry;
    Problems m_busyDevices;
};

} // namespace

CampaignOutcome runOnThisMachine(Checked<OpenCampaign> campaign, const Job& job) {
    if (!campaign)
        return notStarted(campaign.error(), job);
    CampaignRunner runner(*campaign, job);
    return QCoro::waitFor(runner.run());
}

} // namespace pairbench
