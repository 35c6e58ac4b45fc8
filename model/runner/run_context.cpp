#include "model/runner/run_context.h"

#include "model/campaign/recording.h"
#include "model/store/store_log.h"

namespace pairbench {

namespace {

// A live summary may cost at most this share of the campaign's time.
constexpr double publishingShare = 0.02;
constexpr double leastPublishSeconds = 0.1;

Result<void> storeIn(OpenCampaign& campaign, const RunRecord& record) {
    const Result<QByteArray> line = storeRecord(campaign.journal, record);
    PAIRBENCH_TRY(line);
    PAIRBENCH_TRY(campaign.ledger.add(record));
    campaign.ledger.setJournalBytes(campaign.journal.bytes());
    return logInStore(campaign.folder, *line);
}

} // namespace

RunContext::RunContext(OpenCampaign& campaign, const Job& job)
    : campaign(campaign),
      workbench(job.workbench),
      events(job.events),
      controls(job.controls),
      stop(job.stopToken()),
      waits(job, campaign.plan.manifestFile.isEmpty()), // a run on a busy device would void the evidence
      foreign(campaign.plan, campaign.ledger.header().options.builds, workbench.environment) {
    masker.recall(campaign.ledger);
}

void RunContext::require(const Result<void>& step) {
    if (step)
        return;
    if (problems.empty())
        problems.push_back(step.error());
    controls.stop.request_stop();
}

void RunContext::store(const RunRecord& record) {
    RunSpan finished = spanOf(record);
    finished.record = std::make_shared<const RunRecord>(record);
    emit events.runFinished(finished);
    require(storeIn(campaign, record));
}

void RunContext::publishSummary() {
    m_sincePublished.restart();
    emit events.summaryChanged(campaign.ledger.summary());
    m_publishSeconds = m_sincePublished.seconds();
}

void RunContext::publishSummaryIfDue() {
    if (m_sincePublished.seconds() >= std::max(leastPublishSeconds, m_publishSeconds / publishingShare))
        publishSummary();
}

} // namespace pairbench
