#pragma once

#include "views/results/results_model.h"
#include "views/widgets/background.h"

#include <QTableView>

namespace pairbench {

/// The sortable table. The selected row stays selected through sorting and live updates.
class ResultsTable : public QTableView {
    Q_OBJECT
public:
    ResultsTable();

    ResultsModel& results() { return m_model; }
    std::optional<ResultRow> selectedRow() const;
    void choose(const QString& label);
    /// A large summary appears a little later.
    void showSummary(const Summary& summary, RowChoice choice = RowChoice::Headline);

signals:
    void shown(const pairbench::SharedResults& results);
    void selectedRowChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void present(const SharedResults& results);
    void restoreSelection();
    void fitColumns(bool mayShrink);

    ResultsModel m_model;

    QString m_chosenLabel;
    bool m_restoring = false;
    LatestRequest m_preparing;
    std::optional<std::pair<Summary, RowChoice>> m_next; // came while another was being prepared
};

} // namespace pairbench
