#pragma once

#include "model/campaign/job.h"
#include "model/runner/lane_pool.h"
#include "model/runner/run_execution.h"
#include "model/runner/schedule.h"
#include "model/store/telemetry_file.h"

#include <atomic>

namespace pairbench {

/// Runs an open campaign to its end: workloads in order, each on one lane, round after round.
/// Lives on one thread, and must outlive its task.
class CampaignRunner : public QObject {
public:
    CampaignRunner(OpenCampaign& campaign, const Job& job);

    QCoro::Task<CampaignOutcome> run();

private:
    QCoro::Task<> runWorkloads();
    QCoro::Task<> runWorkload(size_t index, Lane* lane);
    QCoro::Task<> runRound(size_t index, Lane* lane, const LiveLogs* live, const Round* round);
    QCoro::Task<> waitOutPause();
    QCoro::Task<> noteNode(RunRecord* record);
    Result<void> store(const RunRecord& record);
    void publishIfDue();
    bool isTask() const { return !m_campaign.folder.task().isEmpty(); }
    /// Keeps the first problem, and winds the campaign down.
    void require(const Result<void>& step);
    bool goesOn(size_t index) const;

    OpenCampaign& m_campaign;
    std::stop_source m_stop;
    const std::atomic<bool>& m_pauseWanted;
    int m_working = 0; // workloads that have a lane and are not paused
    RunContext m_context;
    LanePool m_pool;
    TelemetryFile m_telemetry;
    Problems m_problems;
    Stopwatch m_sincePublished;
    double m_publishSeconds = 0;
    bool m_hasNotedSystem = false;
};

/// Blocks until it has ended.
CampaignOutcome runOnThisMachine(Checked<OpenCampaign> campaign, const Job& job);

} // namespace pairbench
