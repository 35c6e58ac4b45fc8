#include "model/report/results_table.h"

#include "model/core/units.h"
#include "model/report/finding_wording.h"
#include "model/report/formats.h"

namespace pairbench {
namespace {

// Times are in one unit, so that they sort among each other.
std::optional<double> comparableValue(const ResultRow& row, const Arm& arm) {
    const std::optional<double> value = row.valueOf(arm);
    return value ? convertUnit(*value, row.metric->unit, QStringLiteral("ms")).value_or(*value) : value;
}

Text limitsText(const ResultRow& row) {
    if (!row.metric)
        return {};
    const ValueLimits& limits = row.metric->limits;
    const auto side = [&](const char* sign, const std::optional<double>& value) {
        return value ? sign + formatValue(*value, row.metric->unit, *value) : QString();
    };
    return Text::join({row.limit() ? row.wording().signedLimit(*row.limit()) : QString(),
                       side("≥ ", limits.min), side("≤ ", limits.max)},
                      ", ");
}

Text textOfNumber(ResultColumn column, const ResultRow& row, double value) {
    switch (column) {
    case ResultColumn::Reference:
        return row.valueText(row.workload->reference);
    case ResultColumn::Value:
        return row.valueText(row.arm);
    case ResultColumn::Ratio:
        return formatRatio(value);
    case ResultColumn::Behind:
        return row.place()->beatenBy && value > 1 ? row.wording().words(value)
                                                  : row.wording().signedChange(value);
    case ResultColumn::Change:
        return row.changeText();
    case ResultColumn::Interval:
        return row.intervalText();
    case ResultColumn::Confidence:
        return formatConfidence(value);

    default:
        return qRound(value);
    }
}

} // namespace

std::vector<ResultColumn> resultColumns(const Lineup& arms) {
    using enum ResultColumn;
    if (arms.isSweep())
        return {Workload, Title, Value, Limit, Pairs, Verdict};
    if (arms.ranks())
        return {Workload, Title,  Rank,     Arm,        Value, Behind,
                Ratio,    Change, Interval, Confidence, Pairs, Verdict};
    std::vector columns{Workload, Title,    Arm,        Reference, Value, Ratio,
                        Change,   Interval, Confidence, Limit,     Pairs, Verdict};
    if (!arms.isOpenField())
        std::erase(columns, Arm);
    return columns;
}

std::vector<ResultColumn> screenColumns(const Lineup& arms) {
    std::vector<ResultColumn> columns = resultColumns(arms);
    std::erase_if(columns, [&](ResultColumn column) {
        return column == ResultColumn::Title || column == ResultColumn::Confidence ||
               (column == ResultColumn::Limit && arms.isSweep()) ||
               (column == ResultColumn::Ratio && arms.ranks());
    });
    return columns;
}

ReportColumn headOf(ResultColumn column, const Lineup& arms) {
    const std::array<ReportColumn, 14> heads{
        {{Text::tr("Workload")},
         {Text::tr("Title")},
         {Text::tr("Rank"), true},
         {Text::tr("Arm")},
         {armTitle(arms.against()), true},
         {arms.isSweep() || arms.isOpenField() ? Text::tr("Value") : armTitle(arms.subject()), true},
         {Text::tr("Behind"), true},
         {Text::tr("Ratio"), true},
         {Text::tr("Change"), true},
         {Text::tr("Interval"), true},
         {Text::tr("Confidence"), true},
         {Text::tr("Limit"), true},
         {arms.isSweep() || arms.ranks() ? Text::tr("Runs") : Text::tr("Pairs"), true},
         {Text::tr("Verdict")}}};
    return heads.at(static_cast<size_t>(column));
}

std::optional<double> sortValueOf(ResultColumn column, const ResultRow& row) {
    const std::optional<Interval> interval = row.interval();
    switch (column) {
    case ResultColumn::Rank:
        return row.place() ? std::optional<double>(row.metric->ranking->rankOf(row.arm)) : std::nullopt;
    case ResultColumn::Behind:
        return row.place() && row.arm != row.metric->ranking->winner() ? row.place()->behind : std::nullopt;
    case ResultColumn::Reference:
        return comparableValue(row, row.workload->reference);
    case ResultColumn::Value:
        return comparableValue(row, row.arm);
    case ResultColumn::Ratio:
        return row.costRatio() ? std::optional(ChangeWording{row.metric->better}.valueRatio(*row.costRatio()))
                               : std::nullopt;
    case ResultColumn::Change:
        return row.costRatio();
    case ResultColumn::Interval:
        return interval ? std::optional(interval->high) : std::nullopt;
    case ResultColumn::Confidence:
        return interval ? std::optional(row.contrast->intervalConfidence) : std::nullopt;
    case ResultColumn::Limit:
        return row.limit();
    case ResultColumn::Pairs:
        return row.pairs();
    case ResultColumn::Verdict:
        return static_cast<int>(row.verdict());
    default:
        return std::nullopt;
    }
}

ReportCell cellOf(ResultColumn column, const ResultRow& row) {
    const std::optional<double> value = sortValueOf(column, row);
    switch (column) {
    case ResultColumn::Workload:
        return {row.name()};
    case ResultColumn::Title:
        return {row.workload->title};
    case ResultColumn::Arm:
        return {row.workload->arms.titleOf(row.arm).isEmpty() ? row.arm.name()
                                                              : row.workload->arms.titleOf(row.arm)};
    case ResultColumn::Limit:
        return {limitsText(row), value};
    case ResultColumn::Verdict:
        return {row.verdictText(), value,
                row.isPending() ? std::nullopt
                : row.place() && !row.place()->beatenBy && row.verdict() == Verdict::Measured
                    ? std::optional(Verdict::Accepted)
                    : row.verdict()};
    default:
        return value ? ReportCell{textOfNumber(column, row, *value), value} : ReportCell();
    }
}

ReportTable resultsTable(const Lineup& arms, const std::vector<ResultRow>& rows,
                         const std::vector<ResultColumn>& columns) {
    ReportTable table{arms.ranks() ? Text::tr("Ranking") : Text::tr("Results")};
    if (arms.ranks())
        table.caption = Text::tr("Behind is against the best arm, and change against the reference, in the "
                                 "rounds that both ran in. "
                                 "A value is the median of the arm's own runs.");
    else if (!arms.isSweep())
        table.caption = Text::tr("A value is an arm's median. Ratio and change are taken pair by pair.");
    for (const ResultColumn column : columns)
        table.columns.push_back(headOf(column, arms));
    for (const ResultRow& row : rows) {
        std::vector<ReportCell>& cells = table.rows.emplace_back();
        for (const ResultColumn column : columns)
            cells.push_back(cellOf(column, row));
    }
    return table;
}

} // namespace pairbench
