#include "views/desk/run_queue.h"

#include <QTimer>

namespace pairbench {

QueuedRun& RunQueue::add(const QString& title, QObject* owner, const QueuedRun::Begin& begin) {
    QueuedRun* run = m_runs.emplace_back(new QueuedRun(m_workbench, this));
    run->title = title;
    run->owner = owner;
    run->begin = begin;
    connect(run, &CampaignEvents::started, this, [this, run](const CampaignStart& start) {
        run->campaign = start;
        emit changed();
    });
    connect(run, &CampaignEvents::finished, this, [this, run] {
        m_runs.removeOne(run);
        run->deleteLater();
        QTimer::singleShot(0, this, &RunQueue::beginNext);
        emit changed();
    });
    QTimer::singleShot(0, this, &RunQueue::beginNext);
    emit changed();
    return *run;
}

void RunQueue::beginNext() {
    if (isIdle() || m_runs.front()->isRunning())
        return;
    QueuedRun& run = *m_runs.front();
    emit beginning(run);
    run.begin(run);
    emit changed();
}

void RunQueue::stop(QueuedRun& run) {
    if (run.isRunning())
        run.stop();
    else
        emit run.finished({.interrupted = true});
}

void RunQueue::setPaused(QueuedRun& run, bool wanted) {
    run.isPauseWanted = wanted;
    run.setPaused(wanted);
    emit changed();
}

} // namespace pairbench
