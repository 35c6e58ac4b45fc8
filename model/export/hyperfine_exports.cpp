#include "model/export/hyperfine_exports.h"

#include "model/export/counted_runs.h"
#include "model/report/command_times.h"
#include "model/report/markdown.h"
#include "model/report/spreadsheet.h"
#include "model/report/terminal.h"

namespace pairbench {
namespace {

struct TimedCommand {
    QString name;
    std::map<QString, QString> parameters;
    CommandTimes times;
    std::vector<int> exitCodes{};
    double relative = 1; // to the fastest
};

// In the rounds that both ran in; means of other rounds would carry the machine's moods.
std::optional<double> pairedCostOf(const WorkloadResult& workload, const Arm& arm) {
    const auto wall =
        std::ranges::find(workload.metrics, MetricKey{{}, resourceMetrics::wall}, &MetricResult::key);
    if (wall->ranking && wall->ranking->rankOf(arm) > 0)
        return wall->ranking->places[wall->ranking->rankOf(arm) - 1].behind;
    return wall->contrastOf(arm) ? wall->contrastOf(arm)->costRatio : std::nullopt;
}

std::vector<TimedCommand> timedCommands(const Summary& summary, const CampaignFolder& folder,
                                        const std::vector<ComparedCommand>& commands) {
    const WorkloadResult& workload = *summary.workloads.front();
    PerArm<std::vector<int>> codes;
    for (const JournalRun& run : journalRuns(summary, folder)) {
        if (run.counts)
            codes[run.slot.arm].push_back(run.exitCode);
    }
    std::vector<TimedCommand> timed;
    double least = INFINITY;
    for (size_t index = 0; const Arm& arm : summary.arms) {
        const ComparedCommand& command = commands.at(index++);
        CommandTimes times = commandTimes(workload, arm);
        if (times.seconds.empty() || workload.failedArms.contains(arm))
            continue;
        timed.push_back({summary.isSweep() ? workload.title : summary.arms.titleOf(arm), command.parameters,
                         std::move(times), codes[arm], pairedCostOf(workload, arm).value_or(1)});
        least = std::min(least, timed.back().relative);
    }
    for (TimedCommand& command : timed)
        command.relative /= least;
    return timed;
}

Json figuresOf(const TimedCommand& command) {
    const CommandTimes& times = command.times;
    return {{"command", command.name},
            {"mean", times.mean()},
            {"stddev", orNull(times.spread())},
            {"median", times.median()},
            {"user", times.userSeconds},
            {"system", times.systemSeconds},
            {"min", std::ranges::min(times.seconds)},
            {"max", std::ranges::max(times.seconds)}};
}

Json resultOf(const TimedCommand& command) {
    Json json = figuresOf(command);
    json.update({{"times", command.times.seconds},
                 {"memory_usage_byte",
                  arrayOf(command.times.peakBytes, [](double bytes) { return qRound64(bytes); })},
                 {"exit_codes", command.exitCodes}});
    if (!command.parameters.empty())
        json["parameters"] = toJsonObject(command.parameters);
    return json;
}

ReportTable figuresTable(const std::vector<TimedCommand>& commands) {
    ReportTable table;
    for (const TimedCommand& command : commands) {
        Json figures = figuresOf(command);
        for (const auto& [name, value] : command.parameters)
            figures["parameter_" + name.toStdString()] = value;
        table.columns.clear();
        std::vector<ReportCell>& row = table.rows.emplace_back();
        for (const auto& [key, value] : figures.items()) {
            table.columns.push_back({QString::fromStdString(key)});
            row.push_back(
                {plainText(value), value.is_number() ? std::optional(value.get<double>()) : std::nullopt});
        }
    }
    return table;
}

ReportTable summaryTable(const std::vector<TimedCommand>& commands) {
    const bool isBrief = !commands.empty() && commands.front().times.mean() < 1;
    const QString unit = isBrief ? " [ms]" : " [s]";
    const auto number = [&](double seconds) {
        return QString::number(seconds * (isBrief ? 1000 : 1), 'f', isBrief ? 1 : 3);
    };
    ReportTable table{{},
                      {{QString("Command")},
                       {QString("Mean" + unit), true},
                       {QString("Min" + unit), true},
                       {QString("Max" + unit), true},
                       {QString("Relative"), true}}};
    for (const auto& [name, parameters, times, codes, relative] : commands)
        table.rows.push_back(
            {{.text = name, .isCode = true},
             {QString(number(times.mean()) + (times.spread() ? " ± " + number(*times.spread()) : QString()))},
             {number(std::ranges::min(times.seconds))},
             {number(std::ranges::max(times.seconds))},
             {QString::number(relative, 'f', 2)}});
    return table;
}

// AsciiDoc and Org both have bars between cells.
QString barredTable(const ReportTable& table, bool isOrg) {
    const auto lineOf = [isOrg](const QStringList& cells) {
        return "| " + cells.join(" | ") + (isOrg ? " |\n" : "\n");
    };
    QStringList titles;
    for (const ReportColumn& column : table.columns)
        titles << column.title.english();
    QString text = isOrg ? lineOf(titles) + "|--+--+--+--+--|\n"
                         : "[cols=\"<,>,>,>,>\",options=\"header\"]\n|===\n" + lineOf(titles);
    for (const std::vector<ReportCell>& row : table.rows) {
        QStringList cells;
        for (const ReportCell& cell : row)
            cells << printable(cell.text.english());
        QString& name = cells.front();
        name = isOrg ? '=' + name.replace('|', "¦") + '='
                     : "`pass:c[" + name.replace(']', "\\]").replace('|', "\\|") + "]`";
        text += lineOf(cells);
    }
    return isOrg ? text : text + "|===\n";
}

} // namespace

QByteArray toHyperfine(HyperfineFormat format, const Summary& summary, const CampaignFolder& folder,
                       const std::vector<ComparedCommand>& commands) {
    const std::vector<TimedCommand> timed = timedCommands(summary, folder, commands);
    if (format == HyperfineFormat::Json)
        return toJsonDocument({{"results", arrayOf(timed, resultOf)}});
    if (format == HyperfineFormat::Csv)
        return toCsv(figuresTable(timed)).toUtf8();
    return (format == HyperfineFormat::Markdown
                ? toMarkdown(summaryTable(timed))
                : barredTable(summaryTable(timed), format == HyperfineFormat::Orgmode))
        .toUtf8();
}

} // namespace pairbench
