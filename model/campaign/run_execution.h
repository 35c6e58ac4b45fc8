#pragma once

#include "model/campaign/campaign_events.h"
#include "model/campaign/lane.h"
#include "model/campaign/open_campaign.h"
#include "model/campaign/run_harvest.h"
#include "model/campaign/run_setup.h"

namespace pairbench {

/// What all runs of a campaign share.
struct RunContext {
    OpenCampaign& campaign;
    const Workbench& workbench;
    CampaignEvents& events;
    CampaignClock clock;
    std::stop_token stop;
};

/// One run, from `prepare` to `check`. Whatever the workload does ends up in the record; a problem means
/// that Pairbench itself cannot go on.
class RunExecution {
public:
    RunExecution(const RunContext& context, Lane& lane, const Workload& workload, RunSlot slot);

    QCoro::Task<Result<RunRecord>> run();

private:
    // Each step does nothing once the record is no longer valid.
    QCoro::Task<Result<void>> prepare();
    QCoro::Task<Result<void>> measure();
    QCoro::Task<Result<void>> check();

    /// Gives the step's failure, if any. A stop marks the record as cancelled.
    QCoro::Task<Result<std::optional<std::pair<LaunchResult::Outcome, Text>>>> runStep(const RunTexts* words,
                                                                                       const char* name);
    Result<LaunchRequest> requestFor(const QStringList& words, const QString& logPrefix) const;
    void identify();
    void noteEnding(const LaunchResult& launch, const LaunchRequest& request);
    Result<void> harvest(const Lane::WatchedRun& watched, const ReportWatch& report,
                         const QString& standardOutput);
    void end(Ending ending, int code, const Text& error);

    const RunContext& m_context;
    Lane& m_lane;
    const Workload& m_workload;
    const Invocation& m_invocation;
    RunValues m_values;
    RunSetup m_setup;
    RunRecord m_record;
};

} // namespace pairbench
