#pragma once

#include "views/results/results_table.h"
#include "views/results/verdict_banner.h"
#include "views/widgets/background.h"
#include "views/widgets/page.h"
#include "views/widgets/report_tabs.h"

namespace pairbench {

class ResultsPage : public Page {
    Q_OBJECT

public:
    ResultsPage();

    void showSummary(const Summary& summary);
    /// Has no campaign id while nothing is shown.
    const Summary& summary() const { return m_table->results().summary(); }

private:
    VerdictBanner* m_banner = new VerdictBanner;
    QLabel* m_origin;
    QLabel* m_comparison;
    ResultsTable* m_table = new ResultsTable;
    ReportTabs* m_tables = new ReportTabs;
    LatestRequest m_reporting;
};

} // namespace pairbench
