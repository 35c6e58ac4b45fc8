#include "model/archive/baselines.h"

#include "model/archive/campaign_entry.h"
#include "model/archive/import.h"
#include "model/archive/pins.h"
#include "model/ledger/ledger.h"
#include "model/report/sweep_report.h"

#include <QFileInfo>
#include <QSet>

namespace pairbench {
namespace {

Checked<Snapshot> snapshotOfCampaign(const CampaignFolder& folder) {
    const Checked<Summary> summary = loadSummary(folder);
    PAIRBENCH_TRY(summary);
    return snapshotOf(*summary);
}

} // namespace

Checked<Snapshot> loadSnapshot(const QString& reference, const Store& store, const FileReading& how) {
    const QFileInfo file(reference);
    const Result<CampaignFolder> folder = store.find(reference);
    if (folder && (!file.exists() || folder->isCampaign()))
        return snapshotOfCampaign(*folder);
    if (!file.exists())
        return std::unexpected(Problems{reference.contains('.') || reference.contains('/')
                                            ? Problem{Text::tr("there is no such file or folder"), reference}
                                            : folder.error()});
    const Checked<Summary> summary = summaryOfResults(reference, how);
    PAIRBENCH_TRY(summary);
    Snapshot snapshot = snapshotOf(*summary);
    snapshot.title = reference;
    return snapshot;
}

Checked<Snapshot> loadDefaultBaseline(const QString& reference, const Store& store) {
    const Result<CampaignFolder> folder = store.find(reference);
    const Checked<Ledger> ledger = folder ? Ledger::unstarted(*folder) : std::unexpected(Problems());
    if (!ledger || ledger->header().imported)
        return loadSnapshot("pinned", store);
    Checked<Snapshot> pinned = findPinned(ledger->plan(), store);
    if (!pinned || (!pinned->absence && !pinned->title.isEmpty()))
        return pinned;
    if (const std::shared_ptr<const Snapshot>& frozen = ledger->header().baseline; frozen && !frozen->absence)
        return *frozen;
    return std::unexpected(Problems{{pinned->absence == Snapshot::Absence::Gone
                                         ? Text::tr("the pinned campaign %1 is gone; pin another, or take "
                                                    "the pin away: pairbench pin --remove %1")
                                               .with(pinned->campaign)
                                         : Text::tr("no campaign is pinned for the plan of this one; pin one "
                                                    "with “pairbench pin”, or name both sides"),
                                     folder->path()}});
}

Checked<std::shared_ptr<const Snapshot>> findBaseline(const Plan& plan, const RunOptions& options,
                                                      const Store& store) {
    if (!plan.isSweep() || (!plan.sweep.usesPin && plan.sweep.baselineFile.isEmpty()))
        return nullptr;
    QSet<QString> ids;
    std::vector<const Workload*> withEntries;
    for (const Workload& workload : plan.workloads) {
        ids.insert(workload.id);
        if (std::ranges::any_of(workload.metrics, &MetricEntry::statesGate))
            withEntries.push_back(&workload);
    }
    Checked<Snapshot> baseline = plan.sweep.usesPin ? findPinned(plan, store)
                                                    : loadSnapshot(plan.sweep.baselineFile, store,
                                                                   {.unit = plan.workloads.front().unit});
    PAIRBENCH_TRY(baseline);
    if (baseline->title.isEmpty() && !baseline->absence)
        return nullptr;
    // What is recorded on the side counts for a plan that gates it, and only for such a plan.
    for (Snapshot::Row& row : baseline->rows) {
        const MetricKey& key = row.measured.key;
        const auto gates = [&](const Workload* workload) {
            return (row.workload.isEmpty() || row.workload == workload->id) &&
                   plan.holdsSweepTo(workload->gateOf(key, false));
        };
        const bool isOnTheSide = !row.measured.main || (resourceMetrics::all.contains(key.name) &&
                                                        key.name != resourceMetrics::wall &&
                                                        !resourceMetrics::counters.contains(key.name));
        row.measured.main = !isOnTheSide || std::ranges::any_of(withEntries, gates);
    }
    // What was not asked for is not missing.
    std::erase_if(baseline->rows, [&](const Snapshot::Row& row) {
        return !row.measured.main ||
               (!options.only.isEmpty() && !row.workload.isEmpty() && !ids.contains(row.workload));
    });
    baseline->gaps.clear();
    return std::make_shared<const Snapshot>(std::move(*baseline));
}

} // namespace pairbench
