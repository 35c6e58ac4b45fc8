#pragma once

#include "views/results/results_model.h"

#include <QTableView>

namespace pairbench {

/// The sortable table. The selected row stays selected through sorting and live updates.
class ResultsTable : public QTableView {
    Q_OBJECT

public:
    ResultsTable();

    ResultsModel& results() { return m_model; }
    std::optional<ResultRow> selectedRow() const;
    void showSummary(const Summary& summary);

signals:
    void selectedRowChanged();

private:
    void restoreSelection();
    void fitColumns(bool mayShrink);

    ResultsModel m_model;
    QString m_chosenLabel;
    bool m_restoring = false;
};

} // namespace pairbench
