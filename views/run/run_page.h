#pragma once

#include "model/campaign/campaign_session.h"
#include "model/core/clock.h"
#include "views/results/results_table.h"
#include "views/results/verdict_banner.h"
#include "views/run/telemetry_panel.h"
#include "views/widgets/labels.h"
#include "views/widgets/page.h"

#include <QProgressBar>

namespace pairbench {

/// The campaign that is running, or that ran last: progress, telemetry, and the results as they fill in.
class RunPage : public Page {
    Q_OBJECT

public:
    explicit RunPage(CampaignSession& session);

private:
    void begin(const CampaignStart& start);
    void showSummary(const Summary& summary);
    void addNotice(const Text& notice);
    void end(const CampaignOutcome& outcome);
    void showProgress();

    VerdictBanner* m_banner = new VerdictBanner;
    QProgressBar* m_bar = new QProgressBar;
    QLabel* m_current = plainLabel();
    QLabel* m_noticeLabel = plainLabel();
    ErrorLabel* m_problems = new ErrorLabel;
    TelemetryPanel* m_telemetry = new TelemetryPanel;
    ResultsTable* m_table = new ResultsTable;

    QStringList m_notices;
    std::optional<RunSpan> m_run;
    Progress m_progress;
    Stopwatch m_sinceSummary;
    QTimer m_refresh;
};

} // namespace pairbench
