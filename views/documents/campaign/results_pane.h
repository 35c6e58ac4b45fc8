#pragma once

#include "model/store/store.h"
#include "views/results/prepared_results.h"
#include "views/widgets/background.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QLineEdit;
class QSplitter;

namespace pairbench {

class Inspector;
class MatrixView;
class ReportTabs;
class ResultsTable;

/// A campaign's rows: counts that filter, the table, and the evidence behind the selected one.
class ResultsPane : public QWidget {
    Q_OBJECT
public:
    ResultsPane();

    void showSummary(const Summary& summary, const CampaignFolder& folder);
    std::optional<ResultRow> selectedRow() const;
    /// For the owner's own tabs, which it adds before anything is shown.
    ReportTabs& tabs() const { return *m_tabs; }
    /// With little room, the inspector gives way.
    void setCramped(bool cramped);

signals:
    void shown(const pairbench::PreparedResults& results);
    /// What a sweep's baseline says.
    void compared(const QString& notes);
    void selectionChanged();
    void detailsWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* toolRow();
    void showCounts(const PreparedResults& results);
    void suppose();
    void showRows();
    void arrange();

    Summary m_summary;
    CampaignFolder m_folder;
    std::optional<Summary> m_supposed; // under another limit; it is only shown, and never exported
    bool m_isCramped = false;
    QButtonGroup* m_counts;
    QCheckBox* m_everything;
    QLineEdit* m_limit;
    ResultsTable* m_table;
    MatrixView* m_matrix;
    ReportTabs* m_tabs;
    Inspector* m_inspector;
    QSplitter* m_selected;
    QSplitter* m_split;
    LatestRequest m_reporting;
    LatestRequest m_supposing;
};

} // namespace pairbench
