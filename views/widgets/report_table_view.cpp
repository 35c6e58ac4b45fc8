#include "views/widgets/report_table_view.h"

#include "model/core/natural_order.h"
#include "views/widgets/colors.h"
#include "views/widgets/columns.h"
#include "views/widgets/labels.h"
#include "views/widgets/tables.h"

#include <QApplication>
#include <QHeaderView>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

namespace pairbench {
namespace {

// A number at the right of its cell would touch the text at the left of the next.
const QString numberGap = QStringLiteral("\u00a0\u00a0");

class SpacedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->displayAlignment.testFlag(Qt::AlignRight))
            option->text += numberGap;
    }
};

int alignmentOf(const ReportColumn& column) {
    return (Qt::AlignVCenter | (column.numeric ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace

void ReportTableModel::setTable(ReportTable table) {
    beginResetModel();
    m_table = std::move(table);
    arrange();
    endResetModel();
}

void ReportTableModel::setFilter(const QString& text) {
    m_filter = text;
    sort(m_sortColumn, m_sortOrder);
}

void ReportTableModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    arrange();
    endResetModel();
}

void ReportTableModel::arrange() {
    m_shown.clear();
    const auto matches = [this](const ReportCell& cell) {
        return cell.text.translated().contains(m_filter, Qt::CaseInsensitive);
    };
    for (size_t row = 0; row < m_table.rows.size(); ++row) {
        if (m_filter.isEmpty() || std::ranges::any_of(m_table.rows[row], matches))
            m_shown.push_back(row);
    }
    if (m_sortColumn < 0 || m_sortColumn >= columnCount())
        return;
    std::vector<SortKey> keys(m_table.rows.size());
    for (const size_t row : m_shown) {
        const ReportCell& cell = m_table.rows[row][m_sortColumn];
        keys[row] = {cell.value, m_table.columns[m_sortColumn].numeric || cell.value
                                     ? QString()
                                     : naturalKey(cell.text.translated())};
    }
    sortRows(m_shown, keys, m_sortOrder);
}

int ReportTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int ReportTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant ReportTableModel::data(const QModelIndex& index, int role) const {
    const ReportCell& cell = m_table.rows[sourceRow(index.row())].at(index.column());
    if (role == Qt::DisplayRole)
        return cell.text.translated();
    if (role == Qt::ToolTipRole)
        return plainToolTip(cell.text.translated());
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(m_table.columns[index.column()]);
    return role == Qt::ForegroundRole && cell.tone
               ? QVariant(verdictColor(*cell.tone, QApplication::palette()))
               : QVariant();
}

QVariant ReportTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const ReportColumn& column = m_table.columns[section];
    return role == Qt::DisplayRole ? column.title.translated() + (column.numeric ? numberGap : QString())
           : role == Qt::TextAlignmentRole ? alignmentOf(column)
                                           : QVariant();
}

ReportTableView::ReportTableView(const QString& accessibleName) {
    setItemDelegate(new SpacedDelegate(this));
    setUpTable(*this, accessibleName);
    setModel(&m_model);
    setTextElideMode(Qt::ElideMiddle);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void ReportTableView::showTable(ReportTable table) {
    horizontalHeader()->setStretchLastSection(!table.columns.empty() && !table.columns.back().numeric);
    m_model.setTable(std::move(table));
    const int unit = fontMetrics().height();
    for (int column = 0; column < m_model.columnCount(); ++column)
        suggestWidth(
            *this, column,
            std::min(std::max(sizeHintForColumn(column) + unit, horizontalHeader()->sectionSizeHint(column)),
                     30 * unit));
}

} // namespace pairbench
