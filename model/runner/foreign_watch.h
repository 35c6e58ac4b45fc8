#pragma once

#include "model/builds/checkout_twins.h"
#include "model/core/files.h"
#include "model/plan/plan.h"
#include "model/process/file_trace.h"

#include <QHash>

namespace pairbench {

/// Notices when an arm from git uses files that are not its own: the checkout's version of one of its files,
/// as under an editable install, or what another build wrote over its own in a shared folder.
///
/// The kernel says which of them are opened, at no cost to a run, but not by whom. So a suspicion is then
/// settled by a traced run that does not count.
class ForeignWatch {
public:
    ForeignWatch(const Plan& plan, const SourceBuilds& builds, const Environment& environment);

    /// Where the Python that an arm is about to run looks for modules.
    void watchImports(const Arm& arm, const QStringList& importPath);
    /// To be handed to isSuspect() after the run.
    qint64 now();
    /// `meant` holds the real paths of files and folders that the plan shares on purpose.
    bool isSuspect(const QString& workload, const Arm& arm, qint64 since, const QStringList& meant);
    /// Empty when the run is cleared, for good. With a trace that is not whole, the suspicion stands.
    std::optional<Text> judge(const QString& workload, const Arm& arm, qint64 since, const QStringList& meant,
                              const FileTrace& trace);

private:
    struct Forbidden {
        QString tree{};
        std::vector<CheckoutTwins> twins{};
        QStringList importPath{};
        QHash<QString, QString> modules{}; // another copy's files, with the arm's own
        QSet<QString> suspects{};
        QSet<QString> overwritten{};
    };

    void watch(const QSet<QString>& files);
    void watchFolder(const QString& folder);
    QStringList openedSince(qint64 moment);
    QString firstForeign(const QStringList& paths, const Arm& arm, const QStringList& meant);

    FileDescriptor m_events;
    QHash<int, QString> m_folders; // by watch
    std::map<Arm, Forbidden> m_forbidden;
    QHash<QString, qint64> m_openedAt;
    qint64 m_moment = 0;
    bool m_isBlind = false;
    QSet<std::pair<QString, QString>> m_cleared; // by workload and arm
};

} // namespace pairbench
