#pragma once

#include "model/ledger/campaign_events.h"
#include "model/ledger/ledger.h"
#include "model/store/telemetry_reader.h"

#include <stop_token>

namespace pairbench {

/// Turns what is added to a campaign's files into the events that its runner would give.
class CampaignTail {
public:
    /// Gives the first events.
    static Checked<std::unique_ptr<CampaignTail>> open(const CampaignFolder& folder, CampaignEvents& events,
                                                       const QString& host = {});

    CampaignTail(CampaignFolder folder, CampaignEvents& events, Ledger ledger)
        : m_folder(std::move(folder)), m_events(events), m_ledger(std::move(ledger)), m_telemetry(m_folder) {}

    Result<void> catchUp(const std::stop_token& stop = {});
    Ledger& ledger() { return m_ledger; }

private:
    void announce(const RunSpan& run);

    CampaignFolder m_folder;
    CampaignEvents& m_events;
    Ledger m_ledger;
    TelemetryReader m_telemetry;
    std::map<QString, double> m_announced; // the start of each workload's latest run
    std::vector<TaskState> m_tasks;
    bool m_isWaiting = false;
};

} // namespace pairbench
