#pragma once

#include "model/campaign/open_campaign.h"
#include "model/campaign/waiting.h"
#include "model/ledger/masking.h"
#include "model/runner/foreign_watch.h"

namespace pairbench {

/// What all runs of a campaign share.
struct RunContext {
    RunContext(OpenCampaign& campaign, const Job& job);

    /// Keeps the first problem, and winds the campaign down.
    void require(const Result<void>& step);
    /// Into the journal and the ledger.
    void store(const RunRecord& record);
    void publishSummary();
    void publishSummaryIfDue();
    bool isTask() const { return !campaign.folder.task().isEmpty(); }

    OpenCampaign& campaign;
    const Workbench& workbench;
    CampaignEvents& events;
    Controls& controls;
    std::stop_token stop;
    CampaignClock clock;
    WaitBoard waits;
    RecordMasker masker;
    ForeignWatch foreign;
    Problems problems;
    std::vector<DeviceClient> cpuUsers; // as of the latest sample
    int working = 0;                    // workloads that have a lane and are not paused

private:
    Stopwatch m_sincePublished;
    double m_publishSeconds = 0;
};

} // namespace pairbench
