#pragma once

#include "model/core/run_record.h"

#include <QHash>

#include <functional>

namespace pairbench {

/// The names inside one campaign's folder.
class CampaignFolder {
public:
    CampaignFolder() = default;
    explicit CampaignFolder(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }
    QString header() const { return m_path + "/campaign.json"; }
    QString journal() const { return ownPath() + "/runs.jsonl"; }
    QString telemetry() const { return ownPath() + "/metrics.csv"; }
    QString summary() const { return m_path + "/summary.json"; }
    QString checksums() const { return m_path + "/checksums.sha256"; }
    QString annotations() const { return m_path + "/notes.json"; }
    // No workload's id starts with a dot or an underscore.
    QString scratch() const { return ownPath() + "/.scratch"; }
    QString stepMark() const { return m_path + "/.bisect-step"; }
    QString probes() const { return ownPath() + "/_probes"; }
    QString builds() const { return m_path + "/_builds"; }
    QString patch(const Arm& arm) const { return builds() + '/' + arm.name() + ".patch"; }
    QString explanations() const { return m_path + "/_explain"; }
    QString tasks() const { return m_path + "/_tasks"; }
    /// Says where the campaign runs, when this folder is the copy of one on another host.
    QString remoteLink() const { return m_path + "/remote.json"; }

    /// The campaign as the Slurm task of one workload sees it, with a journal and telemetry of its own.
    CampaignFolder forTask(const QString& workload) const;
    /// Empty for the campaign as a whole.
    const QString& task() const { return m_task; }
    QString ownPath() const { return m_task.isEmpty() ? m_path : tasks() + '/' + m_task; }
    bool isCampaign() const;
    /// A step of a bisection is found by its id, but is in no list.
    bool isListed() const;
    /// Whether another tool wrote it, in the same layout but with no header and no journal.
    bool isHeaderless() const;

    /// Empty for a campaign that lies in no store.
    QString storeRunLog() const;

    /// Where a run takes place. A warm-up starts out among the uncounted runs.
    QString run(const QString& workload, const RunSlot& slot) const;

    /// Moves what an attempt at a pair left behind among the uncounted runs.
    Result<void> retireAttempt(const QString& workload, const std::vector<Arm>& arms, int pair,
                               int attempt) const;

private:
    QString m_path;
    QString m_task;
};

/// Pairbench's own files in the folder of a run.
inline const QStringList runFileNames{"run.json",           "stdout.log",         "stderr.log",
                                      "prepare.stdout.log", "prepare.stderr.log", "check.stdout.log",
                                      "check.stderr.log",   "setup.stdout.log",   "setup.stderr.log",
                                      "service.stdout.log", "service.stderr.log"};
/// Whether it is the log of a set-up, a teardown or a kept server, which lie outside the runs' folders.
bool isStageLog(const QString& name);

/// Where a workload's file is kept after its run: one with a name of ours makes way.
QString storedOutputName(const QString& name);

/// Fails for a file that belongs to a campaign.
Result<void> checkReplaceable(const QString& path);
/// As saveUserFile(), after that check.
Result<void> saveReport(const QString& path, QByteArrayView bytes);

/// A folder of campaigns.
class Store {
public:
    explicit Store(const QString& root);

    const QString& root() const { return m_root; }

    /// Whether a campaign could be created. Creates nothing.
    Result<void> checkWritable() const;

    /// A new, empty folder whose name is `id`, by default nextId().
    Result<CampaignFolder> createCampaign(qint64 id = 0) const;
    /// The time in nanoseconds.
    qint64 nextId() const;
    /// Of all that lies among the campaigns, newest first.
    QStringList names() const;

    /// Makes a campaign that lies elsewhere appear here too.
    Result<void> link(const CampaignFolder& folder) const;

    /// Those that are listed, newest first.
    std::vector<CampaignFolder> campaigns() const;

    /// The ids of the pinned campaigns, the latest pin first, also of those that are gone.
    QStringList pins() const;
    /// No other process changes them between the reading and the writing.
    Result<void> changePins(const std::function<Result<void>(QStringList&)>& change) const;

    /// By id or the start of one, by folder, `latest`, `latest~N`, or `pinned`.
    Result<CampaignFolder> find(const QString& reference) const;
    /// For each id here, a start that only it has, and that later campaigns will not have either.
    QHash<QString, QString> shortIds() const;

    QString measurements() const { return m_root + "/measurements"; }

private:
    QString pinFile() const { return m_root + "/pinned.txt"; }

    QString m_root;
};

} // namespace pairbench
