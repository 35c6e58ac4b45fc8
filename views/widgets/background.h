#pragma once

#include <QFuture>
#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace pairbench {

/// Runs work off the GUI thread. Only the latest request's answer is delivered, and none after its owner is
/// gone.
class LatestRequest : public QObject {
public:
    /// `work` must own what it uses: it may outlive the caller.
    template <typename Work, typename Deliver>
    void run(Work work, const Deliver& deliver) {
        auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(this);
        connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, deliver, request = ++m_latest] {
            watcher->deleteLater();
            if (request != m_latest)
                return;
            m_answered = request;
            deliver(watcher->result());
        });
        watcher->setFuture(QtConcurrent::run(std::move(work)));
    }

    bool isPending() const { return m_answered != m_latest; }
    void discard() { m_answered = ++m_latest; }

private:
    int m_latest = 0;
    int m_answered = 0;
};

} // namespace pairbench
