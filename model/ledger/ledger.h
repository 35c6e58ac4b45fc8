#pragma once

#include "model/store/campaign_header.h"
#include "model/verdict/stopping.h"
#include "model/verdict/workload_judge.h"

#include <QHash>

namespace pairbench {

/// A campaign's frozen plan with its records added up. The runner and every reader of a stored campaign
/// go through this, which is why they cannot disagree.
class Ledger {
public:
    Ledger(CampaignHeader header, Plan plan);

    /// From its header and its journal. Runs nothing, and writes nothing.
    static Checked<Ledger> load(const CampaignFolder& folder);

    /// The same without any of its runs.
    static Checked<Ledger> unstarted(const CampaignFolder& folder);

    Result<void> add(const RunRecord& record);
    Result<void> add(const Extension& extension);
    Result<void> add(const JournalEntry& entry) {
        return std::visit([this](const auto& one) { return add(one); }, entry);
    }

    const CampaignHeader& header() const { return m_header; }
    const Plan& plan() const { return m_plan; }
    size_t indexOf(const QString& workload) const { return m_indexOf.value(workload); }
    const Tally& tally(size_t workload) const { return m_tallies[workload]; }
    Evidence evidence(size_t workload) const {
        return {m_plan, m_plan.workloads[workload], m_tallies[workload]};
    }

    /// Judges again only the workloads that have new records.
    const Summary& summary();
    /// The pairs that were run, held against another limit.
    Summary whatIf(double limit);
    /// Whether a failure elsewhere keeps this workload from starting.
    bool isSkipped(size_t workload) {
        return m_plan.skipsAfterFailure && summary().workloads[workload]->stopReason == StopReason::Skipped;
    }

    qint64 journalBytes() const { return m_summary.journalBytes; }
    void setJournalBytes(qint64 bytes) { m_summary.journalBytes = bytes; }

private:
    /// Its result is judged anew when it is next asked for.
    Result<size_t> reopen(const QString& workload);
    void skipAfterFailure();
    CampaignHeader m_header;
    Plan m_plan;
    std::vector<Tally> m_tallies;
    QHash<QString, size_t> m_indexOf;
    Summary m_summary;
};

} // namespace pairbench
