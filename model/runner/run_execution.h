#pragma once

#include "model/campaign/open_campaign.h"
#include "model/campaign/run_setup.h"
#include "model/ledger/masking.h"
#include "model/runner/case_choice.h"
#include "model/runner/foreign_watch.h"
#include "model/runner/lane.h"
#include "model/runner/run_logs.h"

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

/// One run on its way through the steps, each of which does nothing once the record is no longer valid.
/// Whatever the workload does ends up in the record; a step's problem means that Pairbench itself cannot go
/// on.
struct RunExecution {
    RunExecution(RunContext& context, Lane& lane, const LiveLogs& live, const Workload& workload,
                 const RunSlot& slot, const CaseChoice& cases);

    RunValues valuesFor(const Arm& arm, const QString& runFolder) const;
    void end(Ending ending, int code, const Text& error);

    RunContext& context;
    Lane& lane;
    const LiveLogs& live;
    const Workload& workload;
    const Invocation& invocation;
    RunSlot slot;
    const CaseChoice& cases;
    QString folder;
    RunValues values;
    RunSetup setup;
    RunRecord record;
    RunLogs logs;
    std::optional<qint64> suspectSince; // when it may have used files that are not its arm's
};

/// From `prepare` to `check`.
QCoro::Task<Result<RunRecord>> execute(RunExecution* run);

} // namespace pairbench
