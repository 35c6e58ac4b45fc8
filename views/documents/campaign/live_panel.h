#pragma once

#include "model/ledger/progress.h"
#include "views/desk/run_queue.h"
#include "views/widgets/background.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace pairbench {

class LogView;
class ReportTableView;
class WaitBar;

/// What a campaign is doing at this moment. Its owner gives the log and the tasks their place.
class LivePanel : public QWidget {
    Q_OBJECT
public:
    LivePanel();

    /// `run` is null for a campaign of another process.
    void watch(CampaignEvents& events, QueuedRun* run);
    void setFrozen(bool frozen);
    LogView& log() const { return *m_log; }
    ReportTableView& tasks() const { return *m_tasks; }

private:
    void showTasks(const std::vector<TaskState>& tasks);
    void addNotice(const Text& notice);
    void showProgress();
    void end(const CampaignOutcome& outcome);

    WaitBar* m_wait;
    QProgressBar* m_bar;
    QLabel* m_current;
    QLabel* m_noticeLabel;
    LogView* m_log;
    ReportTableView* m_tasks;
    bool m_isFrozen = false;
    CampaignStart m_start;
    QString m_buildLog;
    QStringList m_notices;
    std::optional<RunSpan> m_run;
    Countdown m_progress;
    QTimer m_refresh;
    LatestRequest m_readingLog;
};

} // namespace pairbench
