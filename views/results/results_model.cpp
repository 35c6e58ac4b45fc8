#include "views/results/results_model.h"

#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "views/widgets/colors.h"
#include "views/widgets/labels.h"
#include "views/widgets/tables.h"

#include <QApplication>
#include <QThreadPool>

namespace pairbench {
namespace {

QString explain(const Findings& findings) {
    QStringList lines;
    for (const Finding& finding : findings)
        lines << wordingOf(finding).explanation.translated();
    return lines.join('\n');
}

QString textOf(const ResultRow& row, ResultColumn column) {
    const QString text = cellOf(column, row).text.translated();
    return (column == ResultColumn::Change && !ownCaveatsOf(row).empty() ? "⚠ " : "") +
           (text.isEmpty() ? "–" : text);
}

QString toolTipOf(const ResultRow& row, ResultColumn column) {
    if (column == ResultColumn::Workload)
        return (row.label() + '\n' + row.workload->title).trimmed();
    if (column == ResultColumn::Interval && row.interval())
        return ResultsModel::tr("%1, with %2 confidence")
            .arg(row.intervalText().translated(), formatConfidence(row.contrast->intervalConfidence));
    if (column == ResultColumn::Change)
        return explain(row.caveats());
    return column == ResultColumn::Verdict
               ? (explain(row.reasons()) + '\n' + explain(row.caveats())).trimmed()
               : QString();
}

// The notes belong to the verdict.
ResultColumn columnAt(int index) {
    return std::min(static_cast<ResultColumn>(index), ResultColumn::Verdict);
}

} // namespace

void ResultsModel::setResults(SharedResults results) {
    beginResetModel();
    std::swap(m_results, results);
    arrange();
    endResetModel();
    // Freeing very many rows takes long too.
    if (results->rows.size() > 10'000)
        QThreadPool::globalInstance()->start([old = std::move(results)] {});
}

void ResultsModel::setFilter(const QString& text) {
    m_words = text.toCaseFolded().split(' ', Qt::SkipEmptyParts);
    sort(m_sortColumn, m_sortOrder);
}

void ResultsModel::setKind(std::optional<RowKind> kind) {
    m_kind = kind;
    sort(m_sortColumn, m_sortOrder);
}

const PreparedResults::Group* ResultsModel::groupAt(int row) const {
    const size_t rows = m_results->rows.size();
    return m_shown.at(row) < rows ? nullptr : &m_results->groups[m_shown[row] - rows];
}

const PreparedResults::Row& ResultsModel::preparedAt(int row) const {
    return m_results->rows[groupAt(row) ? groupAt(row)->members.front() : m_shown[row]];
}

void ResultsModel::openGroup(int row, std::optional<bool> wish) {
    if (!isGrouped() || preparedAt(row).group < 0)
        return;
    const PreparedResults::Group& group = m_results->groups[preparedAt(row).group];
    m_opened[group.name] = wish.value_or(!isOpen(group));
    sort(m_sortColumn, m_sortOrder);
}

void ResultsModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    arrange();
    endResetModel();
}

int ResultsModel::rowOf(const QString& label) const {
    const auto row = std::ranges::find(m_results->rows, label, &PreparedResults::Row::label);
    if (row == m_results->rows.end())
        return -1;
    auto found = std::ranges::find(m_shown, static_cast<size_t>(row - m_results->rows.begin()));
    if (found == m_shown.end() && row->group >= 0)
        found = std::ranges::find(m_shown, m_results->rows.size() + row->group);
    return found == m_shown.end() ? -1 : static_cast<int>(found - m_shown.begin());
}

std::optional<double> ResultsModel::sortValue(const PreparedResults::Row& prepared) const {
    if (m_sortColumn == notesColumn)
        return prepared.notesRank;
    switch (columnAt(m_sortColumn)) {
    case ResultColumn::Workload:
        return prepared.nameRank;
    case ResultColumn::Arm:
        return summary().arms.indexOf(prepared.row.arm);
    case ResultColumn::Reference:
        return prepared.referenceValue;
    case ResultColumn::Value:
        return prepared.value;
    case ResultColumn::Verdict:
        return static_cast<int>(prepared.verdict);
    default:
        return sortValueOf(columnAt(m_sortColumn), prepared.row);
    }
}

void ResultsModel::arrange() {
    const std::vector<PreparedResults::Row>& rows = m_results->rows;
    m_shown.clear();
    for (size_t index = 0; index < rows.size(); ++index) {
        const PreparedResults::Row& row = rows[index];
        const auto isHeld = [&](const QString& word) { return row.searched.contains(word); };
        if (!isGrouped() || row.group < 0) {
            if (row.kind == m_kind.value_or(row.kind) && std::ranges::all_of(m_words, isHeld))
                m_shown.push_back(index);
        } else if (const PreparedResults::Group& group = m_results->groups[row.group];
                   group.members.front() == index) {
            m_shown.push_back(rows.size() + row.group);
            if (isOpen(group))
                m_shown.insert(m_shown.end(), group.members.begin(), group.members.end());
        }
    }
    if (m_sortColumn < 0)
        return;
    std::vector<SortKey> keys(rows.size());
    for (const size_t index : m_shown)
        keys[index].value = sortValue(rows[index]);
    sortRows(m_shown, keys, m_sortOrder);
}

int ResultsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int ResultsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : notesColumn + 1;
}

Qt::Alignment ResultsModel::alignmentOf(int column) const {
    // Beside the reasons, a count at the right edge would read as their first word.
    if (column == indexOf(ResultColumn::Interval) || column == indexOf(ResultColumn::Verdict) ||
        column == indexOf(ResultColumn::Pairs))
        return Qt::AlignCenter;
    return Qt::AlignVCenter |
           (headOf(columnAt(column), summary().arms).numeric ? Qt::AlignRight : Qt::AlignLeft);
}

QVariant ResultsModel::groupData(const PreparedResults::Group& group, int column, int role) const {
    if (role == Qt::FontRole) {
        QFont bold = QApplication::font();
        bold.setBold(true);
        return bold;
    }
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column).toInt();
    if (role == Qt::DisplayRole && column == indexOf(ResultColumn::Workload))
        return QString((isOpen(group) ? "▾ " : "▸ ") + group.name);
    return role == Qt::DisplayRole && column == indexOf(ResultColumn::Change) ? group.change : QVariant();
}

QVariant ResultsModel::data(const QModelIndex& index, int role) const {
    if (const PreparedResults::Group* group = groupAt(index.row()))
        return groupData(*group, index.column(), role);
    const PreparedResults::Row& prepared = preparedAt(index.row());
    const ResultRow& row = prepared.row;
    if (role == Qt::DisplayRole && index.column() == indexOf(ResultColumn::Workload))
        return QString((isGrouped() && prepared.group >= 0 ? "    " : "") + prepared.name);
    if (role == Qt::DisplayRole)
        return index.column() == notesColumn ? notesOf(row) : textOf(row, columnAt(index.column()));
    if (role == Qt::ToolTipRole)
        return plainToolTip(toolTipOf(row, columnAt(index.column())));
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column()).toInt();
    if (role == Qt::ForegroundRole && index.column() == indexOf(ResultColumn::Verdict) && !row.isPending())
        return verdictColor(*cellOf(ResultColumn::Verdict, row).tone, QApplication::palette());
    return {};
}

QVariant ResultsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    const ResultColumn column = columnAt(section);
    if (role == Qt::DisplayRole)
        return section == notesColumn ? tr("Reasons and caveats")
                                      : headOf(column, summary().arms).title.translated();
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section).toInt();
    if (role == Qt::ToolTipRole && (column == ResultColumn::Ratio || column == ResultColumn::Change))
        return tr("The typical value against that of %1, pair by pair.")
            .arg(armName(summary().arms.against()).translated());
    if (role == Qt::ToolTipRole && column == ResultColumn::Interval)
        return tr("The solid line is no change and the dashed line is the limit. Worse is to the right, and "
                  "the scale is stretched near no change.");
    return {};
}

} // namespace pairbench
