#pragma once

#include "model/report/result_rows.h"
#include "model/store/store.h"
#include "model/verdict/summary.h"
#include "views/widgets/background.h"
#include "views/widgets/page.h"

class QCheckBox;
class QLineEdit;

namespace pairbench {

class ReportTabs;
class ResultsTable;
class RowTabs;

class ResultsPage : public Page {
    Q_OBJECT
public:
    ResultsPage();
    void showSummary(const Summary& summary, const CampaignFolder& folder);
    /// Has no campaign id while nothing is shown.
    const Summary& summary() const { return m_summary; }
    const CampaignFolder& folder() const { return m_folder; }

    std::optional<ResultRow> selectedRow() const;

private:
    void suppose();
    QLayout* toolRow();
    void showRows();

    Summary m_summary;
    CampaignFolder m_folder;
    QLabel* m_origin;
    QLabel* m_comparison;
    QCheckBox* m_everything;
    QLineEdit* m_limit;
    std::optional<Summary> m_supposed; // under that limit; it is only shown, and never exported
    ResultsTable* m_table;
    ReportTabs* m_tables;
    RowTabs* m_rowTabs;
    LatestRequest m_reporting;
    LatestRequest m_supposing;
};

} // namespace pairbench
