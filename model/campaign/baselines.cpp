#include "model/campaign/baselines.h"

#include "model/campaign/campaign_entry.h"
#include "model/campaign/import/import.h"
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

QSet<QString> workloadsOf(const Snapshot& snapshot) {
    QSet<QString> ids;
    for (const Snapshot::Row& row : snapshot.rows)
        ids.insert(row.workload);
    return ids;
}

// An imported file names no workloads, so it serves any sweep whose reader can give its cases.
Checked<Snapshot> findPinned(const Plan& plan, const QSet<QString>& ids, const Store& store) {
    const bool readsCases = std::ranges::any_of(
        plan.workloads, [](const Workload& workload) { return workload.reader != ReaderKind::Wall; });
    for (const QString& id : store.pins()) {
        Checked<Snapshot> pinned = snapshotOfCampaign(CampaignFolder(store.measurements() + '/' + id));
        if (!pinned)
            pinned.error().push_back(
                {Text::tr("that is a pinned campaign; to go on without it: pairbench pin --remove %1")
                     .with(id)});
        if (!pinned || (pinned->namesWorkloads() ? workloadsOf(*pinned).intersects(ids) : readsCases))
            return pinned;
    }
    return Snapshot();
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

Checked<Snapshot> pinCampaign(const CampaignFolder& folder, const Store& store) {
    const Checked<Summary> summary = loadSummary(folder);
    PAIRBENCH_TRY(summary);
    Snapshot snapshot = snapshotOf(*summary);
    if (!summary->isFinished() || snapshot.rows.empty())
        return std::unexpected(
            Problems{{summary->isFinished() ? Text::tr("this campaign has no values to compare with")
                                            : Text::tr("this campaign is not finished; resume it first"),
                      folder.path()}});
    const QString id = QFileInfo(folder.path()).fileName();
    const QSet<QString> workloads = workloadsOf(snapshot);
    QStringList pins = store.pins();
    pins.removeIf([&](const QString& earlier) {
        const Checked<Snapshot> other =
            snapshotOfCampaign(CampaignFolder(store.measurements() + '/' + earlier));
        return !other || workloads.contains(workloadsOf(*other));
    });
    Result<void> saved = store.link(folder);
    if (saved && QFileInfo(store.measurements() + '/' + id) != QFileInfo(folder.path()))
        saved = failure(Text::tr("the store has another campaign of this name"), folder.path());
    if (saved)
        saved = store.setPins(QStringList{id} + pins);
    if (!saved)
        return std::unexpected(Problems{saved.error()});
    return snapshot;
}

Result<void> unpinCampaign(const CampaignFolder& folder, const Store& store) {
    QStringList pins = store.pins();
    if (pins.removeAll(QFileInfo(folder.path()).fileName()) == 0)
        return failure(Text::tr("this campaign is not pinned"), folder.path());
    return store.setPins(pins);
}

Checked<std::shared_ptr<const Snapshot>> findBaseline(const Plan& plan, const RunOptions& options,
                                                      const Store& store) {
    if (!plan.isSweep() || (!plan.sweep.usesPin && plan.sweep.baselineFile.isEmpty()))
        return nullptr;
    QSet<QString> ids;
    for (const Workload& workload : plan.workloads)
        ids.insert(workload.id);
    Checked<Snapshot> baseline = plan.sweep.usesPin ? findPinned(plan, ids, store)
                                                    : loadSnapshot(plan.sweep.baselineFile, store,
                                                                   {.unit = plan.workloads.front().unit});
    PAIRBENCH_TRY(baseline);
    if (baseline->title.isEmpty())
        return nullptr;
    // What was not asked for is not missing.
    std::erase_if(baseline->rows, [&](const Snapshot::Row& row) {
        return !row.measured.main ||
               (!options.only.isEmpty() && !row.workload.isEmpty() && !ids.contains(row.workload));
    });
    baseline->gaps.clear();
    return std::make_shared<const Snapshot>(std::move(*baseline));
}

} // namespace pairbench
