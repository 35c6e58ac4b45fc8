#pragma once

#include "model/ledger/progress.h"
#include "views/desk/desk.h"
#include "views/desk/outside_campaigns.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace pairbench {

class LoadButton;

/// On every screen: the device's load, what is running, and the queue.
class StatusStrip : public QWidget {
    Q_OBJECT
public:
    explicit StatusStrip(Desk& desk);

private:
    QToolButton* addButton(const char* name, const char* icon, const std::function<void()>& act);
    void watch(CampaignEvents& events, const QString& title);
    void showQueue();
    void refresh();
    void reveal(const QueuedRun* run);
    QueuedRun* current() const { return m_desk.queue().runs().value(0); }

    Desk& m_desk;
    OutsideCampaigns m_outside;
    LoadButton* m_load;
    QLabel* m_message;
    QToolButton* m_running = nullptr;
    QToolButton* m_pause = nullptr;
    QToolButton* m_stop = nullptr;
    QToolButton* m_queue = nullptr;
    QString m_title; // empty while nothing runs
    QString m_folder;
    Text m_doing;
    Text m_wait;
    Countdown m_progress;
    QTimer m_refresh;
    QTimer m_forget;
};

} // namespace pairbench
