#pragma once

#include "model/session/campaign_session.h"

#include <QPointer>

namespace pairbench {

/// Work that has the machine to itself when its turn comes. It is deleted after finished().
class QueuedRun : public CampaignSession {
public:
    using Begin = std::function<void(CampaignSession&)>;
    using CampaignSession::CampaignSession;

    QString title;
    QPointer<QObject> owner;
    Begin begin;
    CampaignStart campaign; // once it has started
    bool isPauseWanted = false;
};

/// Runs one thing at a time, in the order in which they were asked for.
class RunQueue : public QObject {
    Q_OBJECT
public:
    RunQueue(Workbench workbench, QObject* parent) : QObject(parent), m_workbench(std::move(workbench)) {}

    /// It begins on a later turn of the event loop, so that there is time to connect to it.
    QueuedRun& add(const QString& title, QObject* owner, const QueuedRun::Begin& begin);
    /// One that is still waiting ends as interrupted.
    static void stop(QueuedRun& run);
    void setPaused(QueuedRun& run, bool wanted);

    /// The one whose turn it is comes first.
    const QList<QueuedRun*>& runs() const { return m_runs; }
    bool isIdle() const { return m_runs.isEmpty(); }

signals:
    void beginning(pairbench::QueuedRun& run);
    void changed();

private:
    void beginNext();

    const Workbench m_workbench;
    QList<QueuedRun*> m_runs;
};

} // namespace pairbench
