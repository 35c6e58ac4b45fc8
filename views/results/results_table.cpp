#include "views/results/results_table.h"

#include "views/results/interval_delegate.h"
#include "views/widgets/columns.h"
#include "views/widgets/tables.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace pairbench {

ResultsTable::ResultsTable() {
    setUpTable(*this, tr("Results"));
    setModel(&m_model);
    setItemDelegateForColumn(ResultsModel::indexOf(ResultColumn::Interval),
                             new IntervalDelegate(m_model, this));
    setTextElideMode(Qt::ElideMiddle); // the names of a matrix differ at their end
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    // What matters most stays in sight in a narrow window.
    for (const ResultColumn column : {ResultColumn::Interval, ResultColumn::Change, ResultColumn::Behind,
                                      ResultColumn::Arm, ResultColumn::Workload, ResultColumn::Verdict})
        horizontalHeader()->moveSection(horizontalHeader()->visualIndex(ResultsModel::indexOf(column)), 0);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (m_model.groupAt(index.row()))
            m_model.openGroup(index.row());
    });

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

void ResultsTable::choose(const QString& label) {
    m_chosenLabel = label;
    restoreSelection();
    scrollTo(currentIndex());
}

void ResultsTable::keyPressEvent(QKeyEvent* event) {
    if (currentIndex().isValid() &&
        (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Minus || event->key() == Qt::Key_Return))
        m_model.openGroup(currentIndex().row(), event->key() == Qt::Key_Return
                                                    ? std::nullopt
                                                    : std::optional(event->key() == Qt::Key_Plus));
    else
        QTableView::keyPressEvent(event);
}

void ResultsTable::showSummary(const Summary& summary, RowChoice choice) {
    m_next.reset();
    if (isSmall(summary)) {
        m_preparing.discard();
        present(prepareResults(summary, choice));
    } else if (m_preparing.isPending()) {
        m_next.emplace(summary, choice);
    } else {
        m_preparing.run([summary, choice] { return prepareResults(summary, choice); },
                        [this](const SharedResults& results) {
                            present(results);
                            if (const auto next = std::exchange(m_next, std::nullopt))
                                showSummary(next->first, next->second);
                        });
    }
}

void ResultsTable::present(const SharedResults& results) {
    const bool isAnother = results->summary.campaign != m_model.summary().campaign;
    if (isAnother)
        m_chosenLabel.clear();
    m_model.setResults(results);
    const std::vector<ResultColumn> shownColumns = screenColumns(results->summary.arms);
    for (int column = 0; column < ResultsModel::notesColumn; ++column)
        setColumnHidden(column, std::ranges::count(shownColumns, column, ResultsModel::indexOf) == 0);
    fitColumns(isAnother);
    emit shown(results);
}

void ResultsTable::restoreSelection() {
    // Until the user chooses a row, the one that the headline speaks of is shown.
    const int row = std::max(m_model.rowOf(m_chosenLabel.isEmpty() ? m_model.leadingLabel() : m_chosenLabel),
                             m_model.rowCount() > 0 ? 0 : -1);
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
    for (int column = 0; column < ResultsModel::notesColumn; ++column) {
        const int padding = column == ResultsModel::indexOf(ResultColumn::Verdict) ? unit : unit / 2;
        const int needed = std::min(
            std::max(sizeHintForColumn(column) + padding, horizontalHeader()->sectionSizeHint(column)),
            17 * unit);
        suggestWidth(*this, column, mayShrink ? needed : std::max(needed, columnWidth(column)));
    }
}

} // namespace pairbench
