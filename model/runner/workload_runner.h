#pragma once

#include "model/runner/run_execution.h"
#include "model/runner/run_queue.h"
#include "model/runner/schedule.h"

namespace pairbench {

/// Runs one workload on one lane, round after round.
class WorkloadRunner {
public:
    WorkloadRunner(RunContext& context, size_t index, Lane& lane);

    /// A problem means that the device stayed busy. The workload can then be resumed.
    QCoro::Task<Result<void>> run();

private:
    const Tally& storedTally() const { return m_context.campaign.ledger.tally(m_index); }
    QCoro::Task<> runRound(const Round* round);
    QCoro::Task<> waitOutPause();
    /// The lock stays empty when the user skips the wait for a build.
    QCoro::Task<> holdOffBuilds(std::optional<FileDescriptor>* lock);
    QCoro::Task<> noteNode(RunRecord* record);
    RunExecution::Terms termsOfNextRun(const Round& round);
    void retireUncounted();

    RunContext& m_context;
    size_t m_index;
    const Workload& m_workload;
    Lane& m_lane;
    LiveLogs m_live;
    Stage m_stage;
    RunQueue m_queue;
    int m_withheld = 0; // since the last pair that counted
    double m_longestSeconds = 0;
    bool m_ignoresBuild = false;
    bool m_hasNotedSystem = false;
};

} // namespace pairbench
