#include "model/report/data_table.h"

#include "model/core/numbers.h"
#include "model/report/finding_wording.h"
#include "model/report/results_table.h"

namespace pairbench {
namespace {

// A column for an arm's values must not take the name of another.
QString columnOf(const Arm& arm, const QStringList& taken) {
    return taken.contains(arm.name()) ? "arm:" + arm.name() : arm.name();
}

} // namespace

ReportTable dataTable(const Summary& summary) {
    ReportTable table;
    const bool namesArms = summary.arms.isOpenField() || summary.arms.indexOf(summary.arms.against()) > 0;
    const QStringList before{"workload", "title", "case", "metric", "unit", "better", "role", "limit"};
    QStringList after{"cost_ratio", "change_percent", "interval_low", "interval_high", "interval_confidence",
                      "pairs",      "verdict",        "reasons",      "caveats"};
    if (namesArms)
        after << "arm" << "against" << "rank" << "best";
    const std::vector<ResultRow> rows = resultRows(summary, RowChoice::All);
    const bool limitsValues =
        std::ranges::any_of(rows, [](const ResultRow& row) { return row.metric && row.metric->limits; });
    if (limitsValues)
        after << "min" << "max";
    QStringList names = before;
    for (const Arm& arm : summary.arms)
        names << columnOf(arm, before + after);
    for (const QString& name : names + after)
        table.columns.push_back({name});
    const MetricResult none;
    for (const ResultRow& row : rows) {
        const MetricResult& metric = row.metric ? *row.metric : none;
        std::vector<ReportCell> cells{{row.workload->id},
                                      {row.workload->title},
                                      {metric.key.caseName},
                                      {metric.key.name},
                                      {metric.unit},
                                      {row.metric ? nameOf(metric.better) : QString()},
                                      {row.metric ? nameOf(metric.gate.role) : QString()},
                                      {{}, row.limit()}};
        for (const Arm& arm : summary.arms)
            cells.push_back({{}, metric.median[arm]});
        const auto number = [&](bool present, double value) {
            cells.push_back({{}, present ? std::optional(value) : std::nullopt});
        };
        const Interval interval = row.interval().value_or(Interval());
        number(row.costRatio().has_value(), row.costRatio().value_or(1));
        number(row.costRatio().has_value(), percentOfRatio(row.costRatio().value_or(1)));
        for (const double value :
             {interval.low, interval.high, row.contrast ? row.contrast->intervalConfidence : 0})
            number(row.interval().has_value(), value);
        number(true, row.pairs());
        cells.insert(cells.end(), {{nameOf(row.verdict())},
                                   {Text::join(distinctNames(row.reasons()), "; ")},
                                   {Text::join(distinctNames(row.caveats()), "; ")}});
        if (namesArms)
            cells.insert(cells.end(), {{row.arm.name()},
                                       {row.workload->reference.name()},
                                       {{}, sortValueOf(ResultColumn::Rank, row)},
                                       {QString(!row.place()            ? ""
                                                : row.place()->beatenBy ? "false"
                                                                        : "true")}});
        if (limitsValues)
            cells.insert(cells.end(), {{{}, metric.limits.min}, {{}, metric.limits.max}});
        table.rows.push_back(std::move(cells));
    }
    return table;
}

} // namespace pairbench
