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
        lines << wordingOf(finding).full().translated();
    return lines.join('\n');
}

Qt::Alignment alignmentOf(int column) {
    if (column == ResultsModel::Interval || column == ResultsModel::Verdict)
        return Qt::AlignCenter;
    const bool isText = column == ResultsModel::Workload || column == ResultsModel::Notes;
    return Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignRight);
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
    m_filter = text.toCaseFolded();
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
    const auto found = std::ranges::find(
        m_shown, label, [this](size_t index) -> const QString& { return m_results->rows[index].label; });
    return found == m_shown.end() ? -1 : static_cast<int>(found - m_shown.begin());
}

std::optional<double> ResultsModel::sortValue(const PreparedResults::Row& prepared) const {
    const ResultRow& row = prepared.row;
    switch (m_sortColumn) {
    case Workload:
        return prepared.nameRank;
    case Baseline:
        return prepared.firstValue;
    case Candidate:
        return prepared.candidateValue;
    case Ratio:
    case Change:
        return row.costRatio();
    case Interval:
        return row.interval() ? std::optional(row.interval()->high) : std::nullopt;
    case Limit:
        return row.limit();
    case Pairs:
        return row.workload->pairs;
    case Verdict:
        return static_cast<int>(prepared.verdict);
    default:
        return prepared.notesRank;
    }
}

void ResultsModel::arrange() {
    const std::vector<PreparedResults::Row>& rows = m_results->rows;
    m_shown.clear();
    for (size_t index = 0; index < rows.size(); ++index) {
        if (rows[index].searched.contains(m_filter))
            m_shown.push_back(index);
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
    return parent.isValid() ? 0 : ColumnCount;
}

QString ResultsModel::text(const ResultRow& row, int column) const {
    switch (column) {
    case Workload:
        return row.label();
    case Baseline:
        return row.valueText(summary().arms.front());
    case Candidate:
        return row.valueText(Arm::Candidate);
    case Ratio:
        return row.ratioText();
    case Change:
        return (row.caveats().empty() ? "" : "⚠ ") + row.changeText();
    case Interval:
        return row.intervalText().translated();
    case Limit:
        return row.limitText();
    case Pairs:
        return QString::number(row.workload->pairs);
    case Verdict:
        return row.verdictText().translated();
    default:
        return notesOf(row);
    }
}

QString ResultsModel::toolTip(const ResultRow& row, int column) const {
    if (column == Workload)
        return (row.label() + '\n' + row.workload->title).trimmed();
    if (column == Interval && row.interval())
        return tr("%1, with %2 confidence")
            .arg(row.intervalText().translated(), formatConfidence(row.metric->intervalConfidence));
    if (column == Change)
        return explain(row.caveats());
    return column >= Verdict ? (explain(row.reasons()) + '\n' + explain(row.caveats())).trimmed() : QString();
}

QVariant ResultsModel::data(const QModelIndex& index, int role) const {
    const ResultRow& row = rowAt(index.row());
    if (role == Qt::DisplayRole)
        return text(row, index.column());
    if (role == Qt::ToolTipRole)
        return plainToolTip(toolTip(row, index.column()));
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column()).toInt();
    if (role == Qt::ForegroundRole && index.column() == Verdict && !row.isPending())
        return verdictColor(row.verdict(), QApplication::palette());
    return {};
}

QVariant ResultsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    const bool sweep = summary().isSweep();
    if (role == Qt::DisplayRole)
        return QStringList{tr("Workload"),  sweep ? tr("Value") : tr("Baseline"),
                           tr("Candidate"), tr("Ratio"),
                           tr("Change"),    tr("Interval"),
                           tr("Limit"),     sweep ? tr("Runs") : tr("Pairs"),
                           tr("Verdict"),   tr("Reasons and caveats")}
            .value(section);
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section).toInt();
    if (role == Qt::ToolTipRole && (section == Ratio || section == Change))
        return tr(
            "The candidate's typical cost against the baseline's, pair by pair. Lower is always better.");
    if (role == Qt::ToolTipRole && section == Interval)
        return tr("The solid line is no change and the dashed line is the limit. The scale is stretched near "
                  "no change.");
    return {};
}

} // namespace pairbench
