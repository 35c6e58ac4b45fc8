#pragma once

#include "model/campaign/campaign_events.h"
#include "model/campaign/foreign_watch.h"
#include "model/campaign/lane.h"
#include "model/campaign/masking.h"
#include "model/campaign/open_campaign.h"
#include "model/campaign/run_harvest.h"
#include "model/campaign/run_logs.h"
#include "model/campaign/run_setup.h"

namespace pairbench {

/// What all runs of a campaign share.
struct RunContext {
    OpenCampaign& campaign;
    const Workbench& workbench;
    CampaignEvents& events;
    CampaignClock clock;
    std::stop_token stop;
    RecordMasker masker{};
    ForeignWatch foreign{campaign.plan, campaign.ledger.header().options.builds, workbench.environment};
};

/// One run, from `prepare` to `check`. Whatever the workload does ends up in the record; a problem means
/// that Pairbench itself cannot go on.
class RunExecution {
public:
    RunExecution(RunContext& context, Lane& lane, const LiveLogs& live, const Workload& workload,
                 RunSlot slot);

    QCoro::Task<Result<RunRecord>> run();

private:
    /// Two runs that write one file would read each other's results, so they take turns.
    QCoro::Task<> reserveReport();
    // Each step does nothing once the record is no longer valid.
    QCoro::Task<Result<void>> prepare();
    QCoro::Task<Result<void>> measure();
    QCoro::Task<Result<void>> check();
    QCoro::Task<Result<void>> settleSuspicion();

    /// Gives the step's failure, if any. A stop marks the record as cancelled.
    QCoro::Task<Result<std::optional<std::pair<LaunchResult::Outcome, Text>>>> runStep(const RunTexts* words,
                                                                                       const char* name);
    RunValues valuesFor(Arm arm, const QString& folder) const;
    Result<LaunchRequest> timedRequest() const;
    void identify();
    void noteEnding(const LaunchResult& launch, const LaunchRequest& request);
    Result<void> harvest(const Lane::WatchedRun& watched, const ReportWatch& report);
    bool readsOwnLogs() const;
    void end(Ending ending, int code, const Text& error);

    RunContext& m_context;
    Lane& m_lane;
    const LiveLogs& m_live;
    const Workload& m_workload;
    const Invocation& m_invocation;
    RunSlot m_slot;
    QString m_folder;
    RunValues m_values;
    RunSetup m_setup;
    RunRecord m_record;
    RunLogs m_logs;
    bool m_isSuspect = false; // of using files that are not its arm's
    qint64 m_watchedSince = 0;
    std::vector<FileDescriptor> m_reportLocks;
};

} // namespace pairbench
