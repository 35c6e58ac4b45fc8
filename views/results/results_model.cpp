#include "views/results/results_model.h"

#include "model/core/units.h"
#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "views/widgets/colors.h"
#include "views/widgets/labels.h"

#include <QApplication>
#include <QCollator>

namespace pairbench {
namespace {

// Until a workload is done, the verdict column already says so.
Findings settledReasons(const ResultRow& row) {
    Findings reasons = row.reasons();
    std::erase_if(reasons, [](const Finding& reason) { return reason.code == FindingCode::Unfinished; });
    return reasons;
}

QString notesOf(const ResultRow& row) {
    const Text caveats = Text::join(distinctNames(row.caveats()), ", ");
    return Text::join({Text::join(distinctNames(settledReasons(row)), ", "),
                       caveats.isEmpty() ? caveats : Text::join({QString("⚠"), caveats}, " ")},
                      " · ")
        .translated();
}

QString explain(const Findings& findings) {
    QStringList lines;
    for (const Finding& finding : findings)
        lines << wordingOf(finding).full().translated();
    return lines.join('\n');
}

std::optional<double> comparableValue(const ResultRow& row, Arm arm) {
    if (!row.metric || !row.metric->median[arm])
        return std::nullopt;
    return convertUnit(*row.metric->median[arm], row.metric->unit, "ms").value_or(*row.metric->median[arm]);
}

Qt::Alignment alignmentOf(int column) {
    if (column == ResultsModel::Interval || column == ResultsModel::Verdict)
        return Qt::AlignCenter;
    const bool isText = column == ResultsModel::Workload || column == ResultsModel::Notes;
    return Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignRight);
}

} // namespace

void ResultsModel::setSummary(const Summary& summary) {
    const Summary previous =
        std::exchange(m_summary, summary); // the rows point into it until they are rebuilt
    rebuildRows();
}

void ResultsModel::setFilter(const QString& text) {
    m_filter = text;
    rebuildRows();
}

void ResultsModel::setRowChoice(RowChoice choice) {
    m_choice = choice;
    rebuildRows();
}

void ResultsModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    rebuildRows();
}

std::optional<double> ResultsModel::sortValue(const ResultRow& row) const {
    switch (m_sortColumn) {
    case Baseline:
        return comparableValue(row, m_summary.arms.front());
    case Candidate:
        return comparableValue(row, Arm::Candidate);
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
        return static_cast<int>(row.verdict());
    default:
        return std::nullopt;
    }
}

void ResultsModel::rebuildRows() {
    struct Keyed {
        ResultRow row;
        std::optional<double> value;
        QString text;
    };
    const bool sortsText = m_sortColumn == Workload || m_sortColumn == Notes;
    std::vector<Keyed> keyed;
    m_logExtent = std::log(1.05);
    for (const ResultRow& row : resultRows(m_summary, m_choice)) {
        if (!m_filter.isEmpty() && !row.label().contains(m_filter, Qt::CaseInsensitive) &&
            !text(row, Verdict).contains(m_filter, Qt::CaseInsensitive))
            continue;
        keyed.push_back({row, sortValue(row), sortsText ? text(row, m_sortColumn) : QString()});
        const pairbench::Interval interval = row.interval().value_or(pairbench::Interval{1, 1});
        for (const double ratio :
             {row.costRatio().value_or(1), row.limit().value_or(1), interval.low, interval.high})
            m_logExtent = std::max(m_logExtent, ratio > 0 ? std::abs(std::log(ratio)) : 0);
    }

    // The C locale's collator ignores numeric mode, and gemm-512 belongs before gemm-1024.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    const bool ascending = m_sortOrder == Qt::AscendingOrder;
    std::ranges::stable_sort(keyed, [&](const Keyed& left, const Keyed& right) {
        if (sortsText)
            return collator.compare(left.text, right.text) * (ascending ? 1 : -1) < 0;
        if (!left.value || !right.value) // rows without a number come last either way
            return left.value.has_value() && !right.value;
        return ascending ? *left.value < *right.value : *left.value > *right.value;
    });

    beginResetModel();
    m_rows.clear();
    for (const Keyed& entry : keyed)
        m_rows.push_back(entry.row);
    endResetModel();
}

int ResultsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ResultsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString ResultsModel::text(const ResultRow& row, int column) const {
    switch (column) {
    case Workload:
        return row.label();
    case Baseline:
        return row.valueText(m_summary.arms.front());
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
    const bool sweep = m_summary.isSweep();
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
