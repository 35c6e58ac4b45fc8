#include "model/history/trend_report.h"

#include "model/history/trend_standing.h"
#include "model/report/finding_wording.h"
#include "model/report/formats.h"

#include <algorithm>

namespace pairbench {

namespace {

ReportCell momentCell(const TrendPoint& point) {
    return {formatMoment(point.started), point.started};
}

ReportTable stepsTable(const Trend& trend) {
    ReportTable table{Text::tr("Steps in time"),
                      {{Text::tr("After")},
                       {Text::tr("By")},
                       {Text::tr("From"), true},
                       {Text::tr("To"), true},
                       {Text::tr("Change"), true},
                       {Text::tr("What differs across it")}}};
    for (const TrendStep& step : trend.steps) {
        const QString& unit = trend.points[step.index].unit;
        table.rows.push_back({momentCell(trend.points[step.earliest - 1]),
                              momentCell(trend.points[step.latest]),
                              valueCell(step.before, unit),
                              valueCell(step.after, unit, step.before),
                              {trend.latest().wording().words(step.costRatio), step.costRatio,
                               step.costRatio > 1 ? Verdict::Rejected : Verdict::Accepted},
                              {step.differences.empty() ? Text::tr("nothing that was recorded")
                                                        : describeChanges(step.differences)}});
    }
    return table;
}

ReportTable pointsTable(const Trend& trend) {
    ReportTable table{Text::tr("Campaigns"),
                      {{Text::tr("Started")},
                       {Text::tr("Campaign")},
                       {Text::tr("Value"), true},
                       {armTitle(trend.latest().against), true},
                       {Text::tr("Ratio"), true},
                       {Text::tr("Note")}}};
    for (size_t index = 0; index < trend.points.size(); ++index) {
        const TrendPoint& point = trend.points[index];
        const auto step = std::ranges::find(trend.steps, index, &TrendStep::index);
        table.rows.push_back(
            {momentCell(point),
             {point.campaign},
             valueCell(point.value, point.unit, trend.latest().value),
             valueCell(point.baseline, point.unit, trend.latest().value),
             point.costRatio
                 ? ReportCell{formatRatio(point.wording().valueRatio(*point.costRatio)), point.costRatio}
                 : ReportCell(),
             {Text::join({trend.breaksAt(index) ? Text::tr("the workload was redefined") : Text(),
                          step == trend.steps.end()
                              ? Text()
                              : Text::tr("step: %1").with(point.wording().words(step->costRatio)),
                          describeChanges(trend.marksAt(index))},
                         "; ")}});
    }
    table.dropEmptyColumns();
    return table;
}

// Small losses that each passed add up without ever making a step.
Text overallChange(const Trend& trend) {
    size_t first = trend.points.size() - 1;
    while (first > 0 && !trend.breaksAt(first))
        --first;
    if (first + 1 == trend.points.size())
        return {};
    const TrendPoint& from = trend.points[first];
    const TrendPoint& to = trend.latest();
    return Text::tr("From %1 on %2 to %3 on %4: %5, unpaired and so with the noise of both days.")
        .with(formatValue(from.value, from.unit, from.value), formatMoment(from.started),
              formatValue(to.value, to.unit, from.value), formatMoment(to.started),
              formatChange(to.value / from.value));
}

Json changesJson(const std::vector<FactChange>& changes) {
    return arrayOf(changes, [](const FactChange& change) {
        return Json{
            {"name", change.name}, {"before", orNull(change.before)}, {"after", orNull(change.after)}};
    });
}

Json trendJson(const Trend& trend) {
    const TrendPoint& latest = trend.latest();
    Json points = Json::array();
    for (size_t index = 0; index < trend.points.size(); ++index) {
        points.push_back(toJson(trend.points[index]));
        points.back().update(
            {{"redefined", trend.breaksAt(index)}, {"marks", changesJson(trend.marksAt(index))}});
    }
    const Json steps = arrayOf(trend.steps, [&](const TrendStep& step) {
        return Json{{"index", step.index},
                    {"campaign", trend.points[step.index].campaign},
                    {"previous_campaign", trend.points[step.index - 1].campaign},
                    {"from", trend.points[step.earliest - 1].started},
                    {"to", trend.points[step.latest].started},
                    {"before", step.before},
                    {"after", step.after},
                    {"cost_ratio", step.costRatio},
                    {"change_percent", (step.costRatio - 1) * 100},
                    {"differences", changesJson(step.differences)}};
    });
    return {{"device", latest.device}, {"case", latest.key.caseName},     {"metric", latest.key.name},
            {"unit", latest.unit},     {"better", nameOf(latest.better)}, {"points", points},
            {"steps", steps}};
}

} // namespace

Text describeChanges(const std::vector<FactChange>& changes) {
    const auto shown = [](const QString& value) { return value.isEmpty() ? QString("–") : excerpt(value); };
    static const std::map<QString, Text> names{{"driver", Text::tr("driver")},
                                               {"kernel", Text::tr("kernel")},
                                               {"compiler", Text::tr("compiler")},
                                               {"power_limit", Text::tr("power limit")},
                                               {"firmware", Text::tr("firmware")},
                                               {"os", Text::tr("system")},
                                               {"on_battery", Text::tr("on battery")},
                                               {"host", Text::tr("host")},
                                               {"commit", Text::tr("commit")},
                                               {"build_command", Text::tr("build command")},
                                               {"build_environment", Text::tr("build environment")},
                                               {"binary", Text::tr("binary")}};
    std::vector<Text> parts;
    parts.reserve(changes.size());
    for (const FactChange& change : changes)
        parts.push_back(Text::join({names.contains(change.name) ? names.at(change.name) : change.name,
                                    QString(shown(change.before) + " → " + shown(change.after))},
                                   ": "));
    return Text::join(parts, "; ");
}

Report reportOf(const Trend& trend) {
    Report report{Text::tr("%1 shows no step (campaigns: %2).").with(trend.workload, trend.points.size()),
                  {trend.title(), overallChange(trend)},
                  {},
                  {stepsTable(trend), pointsTable(trend)}};
    if (!trend.steps.empty()) {
        const TrendStep& step = trend.steps.back();
        report.headline = Text::tr("%1 became %2 between %3 and %4.")
                              .with(trend.workload, trend.latest().wording().words(step.costRatio),
                                    formatMoment(trend.points[step.earliest - 1].started),
                                    formatMoment(trend.points[step.latest].started));
    }
    if (const std::optional<double> creep = creepOf(trend))
        report.lines.push_back(Text::tr("It creeps: a steady slope fits it best, and adds up to %1.")
                                   .with(trend.latest().wording().words(*creep)));
    std::erase_if(report.lines, std::mem_fn(&Text::isEmpty));
    return report;
}

Json toJson(const std::vector<Trend>& trends) {
    return {{"workload", trends.empty() ? QString() : trends.front().workload},
            {"series", arrayOf(trends, trendJson)}};
}

} // namespace pairbench
