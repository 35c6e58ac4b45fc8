#include "views/widgets/tables.h"

#include "model/report/markdown.h"
#include "model/report/spreadsheet.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>

#include <cmath>
#include <set>

namespace pairbench {

namespace {

ReportTable selectionOf(const QTableView& view) {
    const QAbstractItemModel& model = *view.model();
    std::vector<int> columns;
    ReportTable table;
    for (int place = 0; place < model.columnCount(); ++place) {
        const int column = view.horizontalHeader()->logicalIndex(place);
        if (view.isColumnHidden(column))
            continue;
        columns.push_back(column);
        const int alignment = model.headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt();
        table.columns.push_back({model.headerData(column, Qt::Horizontal).toString().trimmed(),
                                 (alignment & Qt::AlignRight) != 0});
    }
    std::set<int> rows;
    for (const QItemSelectionRange& range : view.selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
    }
    for (const int row : rows) {
        std::vector<ReportCell>& cells = table.rows.emplace_back();
        for (const int column : columns)
            cells.push_back({model.index(row, column).data().toString()});
    }
    return table;
}

void addCopyAction(QTableView& table, const char* name, const Text& text, const QKeySequence& keys,
                   QString (*format)(const ReportTable&)) {
    QAction* action = table.addAction(text.translated(), keys, &table, [&table, format] {
        QApplication::clipboard()->setText(format(selectionOf(table)));
    });
    action->setObjectName(name);
    action->setShortcutContext(Qt::WidgetShortcut);
}

} // namespace

void sortRows(std::vector<size_t>& rows, const std::vector<SortKey>& keys, Qt::SortOrder order) {
    const auto rest = std::ranges::stable_partition(
        rows, [&](size_t row) { return keys[row].value || !keys[row].text.isEmpty(); });
    // Copies, so that a comparison need not look up both keys.
    struct Entry {
        double value;
        QStringView text;
        size_t row;
    };
    std::vector<Entry> entries;
    entries.reserve(rows.size());
    for (const size_t row : std::ranges::subrange(rows.begin(), rest.begin()))
        entries.push_back({keys[row].value.value_or(-HUGE_VAL), keys[row].text, row});
    std::ranges::stable_sort(entries, [order](const Entry& left, const Entry& right) {
        const Entry& first = order == Qt::AscendingOrder ? left : right;
        const Entry& second = order == Qt::AscendingOrder ? right : left;
        return first.value != second.value ? first.value < second.value
                                           : !second.text.isEmpty() && first.text < second.text;
    });
    std::ranges::transform(entries, rows.begin(), &Entry::row);
}

void setUpTable(QTableView& table, const QString& accessibleName) {
    addCopyAction(table, "copyText", Text::tr("&Copy"), QKeySequence::Copy, toTabSeparated);
    addCopyAction(table, "copyMarkdown", Text::tr("Copy as &Markdown"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                  toMarkdown);
    table.setContextMenuPolicy(Qt::ActionsContextMenu);
    table.setAccessibleName(accessibleName);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::ExtendedSelection);
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.setTabKeyNavigation(false);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setAlternatingRowColors(true);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 12);
    table.horizontalHeader()->setStretchLastSection(true);
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table.horizontalHeader()->setResizeContentsPrecision(100);
}

} // namespace pairbench
