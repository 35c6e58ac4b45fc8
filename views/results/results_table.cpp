#include "views/results/results_table.h"

#include "model/report/sentences.h"
#include "views/results/interval_delegate.h"
#include "views/widgets/tables.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace pairbench {

ResultsTable::ResultsTable() {
    setUpTable(*this, tr("Results"));
    setModel(&m_model);
    setItemDelegateForColumn(ResultsModel::Interval, new IntervalDelegate(m_model, this));
    setTextElideMode(Qt::ElideMiddle); // the names of a matrix differ at their end
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);

    connect(&m_model, &QAbstractItemModel::modelReset, this, &ResultsTable::restoreSelection);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (m_restoring)
            return;
        m_chosenLabel = selectedRow() ? selectedRow()->label() : QString();
        emit selectedRowChanged();
    });
}

std::optional<ResultRow> ResultsTable::selectedRow() const {
    return currentIndex().isValid() ? std::optional(m_model.rowAt(currentIndex().row())) : std::nullopt;
}

void ResultsTable::showSummary(const Summary& summary) {
    const bool isAnother = summary.campaign != m_model.summary().campaign;
    if (isAnother)
        m_chosenLabel.clear();
    m_model.setSummary(summary);
    for (int column = ResultsModel::Candidate; column <= ResultsModel::Limit; ++column)
        setColumnHidden(column, summary.isSweep());
    fitColumns(isAnother);
}

void ResultsTable::restoreSelection() {
    // Until the user chooses a row, the one that the headline speaks of is shown.
    const Summary& summary = m_model.summary();
    const QString wanted =
        m_chosenLabel.isEmpty() && !summary.workloads.empty() ? leadingRow(summary).label() : m_chosenLabel;
    int row = m_model.rowCount() - 1;
    while (row > 0 && m_model.rowAt(row).label() != wanted)
        --row;
    if (row >= 0) {
        const QScopedValueRollback restoring(m_restoring, true);
        setAutoScroll(false);
        selectionModel()->setCurrentIndex(m_model.index(row, 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        setAutoScroll(true);
    }
    emit selectedRowChanged();
}

// Columns only grow during a campaign, so that the table does not jitter.
void ResultsTable::fitColumns(bool mayShrink) {
    const int unit = fontMetrics().height();
    for (int column = 0; column < ResultsModel::Notes; ++column) {
        const int padding = column == ResultsModel::Verdict ? 2 * unit : unit;
        const int needed = std::min(
            std::max(sizeHintForColumn(column) + padding, horizontalHeader()->sectionSizeHint(column)),
            22 * unit);
        setColumnWidth(column, mayShrink ? needed : std::max(needed, columnWidth(column)));
    }
}

} // namespace pairbench
