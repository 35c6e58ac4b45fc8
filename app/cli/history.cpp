

#include "app/cli/campaign_driver.h"
#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "app/cli/report_printer.h"
#include "model/history/trend_report.h"
#include "model/inquiry/attribution.h"

#include <Qt>

#include <algorithm>

namespace pairbench {

namespace {

struct HistoryFlags {
    QString workload;
    QString filter;
    bool attribute = false;
    std::optional<int> step;
};

// A line of blocks shows the shape that a column of numbers hides.
QString sparkline(const Trend& trend,
                  const std::function<std::optional<double>(const TrendPoint&)>& valueOf) {
    constexpr size_t width = 70;
    const size_t first = trend.points.size() - std::min(trend.points.size(), width);
    std::vector<double> values;
    for (size_t index = first; index < trend.points.size(); ++index) {
        if (const std::optional<double> value = valueOf(trend.points[index]))
            values.push_back(*value);
    }
    if (values.empty())
        return {};
    const auto [low, high] = std::ranges::minmax(values);
    QString line;
    for (size_t index = first; index < trend.points.size(); ++index) {
        const std::optional<double> value = valueOf(trend.points[index]);
        line += index > first && trend.breaksAt(index) ? " " : "";
        line +=
            value ? QChar(u'▁' + qRound((*value - low) / std::max(high - low, low * 0.05) * 7)) : QChar(' ');
    }
    return line + QString("  %1 … %2").arg(low, 0, 'g', 4).arg(high, 0, 'g', 4);
}

int attributeCommand(const std::vector<Trend>& trends, const HistoryFlags& flags, const Arguments& arguments,
                     const Workbench& workbench) {
    const auto trend = std::ranges::find_if(trends, [](const Trend& any) { return !any.steps.empty(); });
    const ptrdiff_t number = trend == trends.end() ? 0 : flags.step.value_or(std::ssize(trend->steps));
    if (number < 1 || number > std::ssize(trend->steps))
        return refuse({{Text::tr("the history of “%1” has no such step").with(flags.workload)}},
                      arguments.json);

    std::optional<Attribution> found;
    const CampaignOutcome outcome = driveCampaign(workbench, [&](CampaignSession& session) {
        session.perform(
            [&](const Job& job) { return attribute(*trend, trend->steps[number - 1], job, found); });
    });
    if (!found)
        return reportOutcome(outcome, arguments, workbench);
    arguments.json ? printJson(toJson(*found)) : printReport(reportOf(*found));
    return found->cause == Attribution::Cause::Unclear ? exitCode::inconclusive : exitCode::passed;
}

int historyCommand(const HistoryFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    Result<std::vector<Trend>> trends = loadTrends(workbench.store, flags.workload);
    if (!trends)
        return refuse({trends.error()}, arguments.json);
    std::erase_if(*trends, [&](const Trend& trend) {
        return !trend.title().contains(flags.filter, Qt::CaseInsensitive);
    });
    if (trends->empty())
        return refuse({{Text::tr("no case, metric or device has “%1” in its name").with(flags.filter)}},
                      arguments.json);
    if (flags.attribute)
        return attributeCommand(*trends, flags, arguments, workbench);
    if (arguments.json) {
        printJson(toJson(*trends));
        return exitCode::passed;
    }
    for (const Trend& trend : *trends) {
        Report report = reportOf(trend);
        report.lines.push_back(Text::join({sparkline(trend, &TrendPoint::value), trend.latest().unit}, " "));
        if (const QString ratios = sparkline(trend, &TrendPoint::costRatio); !ratios.isEmpty())
            report.lines.push_back(Text::join({ratios, Text::tr("Ratio")}, " "));
        std::erase_if(report.tables, [](const ReportTable& table) { return table.rows.empty(); });
        printReport(report);
        print();
    }
    return exitCode::passed;
}

} // namespace

void declareHistory(CommandLine& line) {
    const auto flags = std::make_shared<HistoryFlags>();
    line.add("history", withFlags(flags, historyCommand),
             Text::tr("Show a workload's values over time, with their steps"))
        .examples({"pairbench history decode"})
        .value("workload", "WORKLOAD", flags->workload, Text::tr("The workload's id"))
        .value("--filter", "TEXT", flags->filter,
               Text::tr("Only the cases, metrics or devices with this in their name"))
        .flag("--build-or-machine", flags->attribute,
              Text::tr("Run the builds from both sides of a step against each other"))
        .integer("--step", flags->step, Text::tr("Which step, counted from 1 (default: the latest)"));
}

} // namespace pairbench
