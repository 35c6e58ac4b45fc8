#pragma once

#include "model/ledger/campaign_events.h"
#include "model/ledger/progress.h"
#include "views/widgets/background.h"
#include "views/widgets/page.h"

#include <QTimer>

class QProgressBar;
class QTabWidget;

namespace pairbench {

class DestinationBar;
class ErrorLabel;
class ReportTableView;
class LogView;
class ResultsTable;
class TelemetryPanel;
class VerdictBanner;
class WaitBar;

/// The campaign that is running, or that ran last: progress, telemetry, and the results as they fill in.
class RunPage : public Page {
    Q_OBJECT
public:
    RunPage();
    /// `isOurs` is false for a campaign that another process runs.
    void watch(CampaignEvents& events, bool isOurs);

    DestinationBar& destination() const { return *m_destination; }

    WaitBar& waitBar() const { return *m_wait; }
    /// In quiet mode nothing is drawn until the campaign pauses or ends.
    void setQuiet(bool quiet);
    bool isFrozen() const { return m_quiet && m_state == State::Running; }

private:
    enum class State { Building, Running, Paused, Ended };

    void begin(const CampaignStart& start, bool isOurs);
    void showBuild(const Text& what, const QString& log);
    void showTasks(const std::vector<TaskState>& tasks);
    void end(const CampaignOutcome& outcome);
    void setState(State state);
    void addNotice(const Text& notice);
    void showSummary();
    void showProgress();

    VerdictBanner* m_banner;
    WaitBar* m_wait;
    QProgressBar* m_bar;
    QLabel* m_current;
    QLabel* m_noticeLabel;
    ErrorLabel* m_problems;
    TelemetryPanel* m_telemetry;
    ResultsTable* m_table;
    LogView* m_log;
    DestinationBar* m_destination;
    ReportTableView* m_tasks;
    QTabWidget* m_tabs;

    State m_state = State::Ended;
    bool m_quiet = false;
    bool m_isOurs = true;
    bool m_isOnCluster = false;
    QString m_host;
    QString m_buildLog;
    QStringList m_notices;
    std::optional<RunSpan> m_run;
    std::optional<Summary> m_summary;
    Countdown m_progress;
    QTimer m_refresh;
    LatestRequest m_readingLog;
};

} // namespace pairbench
