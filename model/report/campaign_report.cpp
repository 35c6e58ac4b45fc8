#include "model/report/campaign_report.h"

#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "model/report/ranking_sentences.h"
#include "model/report/results_table.h"
#include "model/report/sentences.h"
#include "model/report/sweep_report.h"

#include <set>

namespace pairbench {
namespace {

ReportTable markedResults(const Summary& summary) {
    const std::vector<ResultRow> rows = worstFirst(resultRows(summary));
    ReportTable table = resultsTable(summary.arms, rows, resultColumns(summary.arms));
    for (size_t index = 0; index < rows.size(); ++index) {
        Text& verdict = table.rows[index].back().text;
        verdict = Text::join({verdict, rows[index].caveats().empty() ? QString() : "⚠"}, " ");
    }
    table.dropEmptyColumns();
    return table;
}

ReportTable findingsTable(const Summary& summary, const Text& title,
                          Findings (WorkloadResult::*findingsOf)() const) {
    ReportTable table{
        title,
        {{Text::tr("Workload")}, {Text::tr("Finding")}, {Text::tr("Details")}, {Text::tr("What to do")}}};
    for (const auto& workload : summary.workloads) {
        for (const Finding& finding : ((*workload).*findingsOf)()) {
            const FindingWording wording = wordingOf(finding);
            table.rows.push_back(
                {{withArm(caseLabel(workload->id, finding.metric ? finding.metric->caseName : QString()),
                          finding.subject)},
                 {wording.name},
                 {wording.explanation},
                 {wording.remedy}});
        }
    }
    return table;
}

ReportTable buildsTable(const Summary& summary) {
    ReportTable table{Text::tr("Builds"),
                      {{Text::tr("Arm")}, {Text::tr("File")}, {QString("SHA-256")}},
                      {},
                      differencesSentence(summary)};
    std::set<std::tuple<Arm, QString, QString>> files;
    for (const auto& workload : summary.workloads) {
        for (const Arm& arm : summary.arms) {
            BuildIdentity identity = workload->identity[arm].value_or(BuildIdentity());
            identity.files.merge(identity.scripts);
            for (const auto& [path, hash] : identity.files)
                files.emplace(arm, path, hash);
        }
    }
    for (const auto& [arm, path, hash] : files)
        table.rows.push_back({{armName(arm)}, {path}, {hash}});
    return table;
}

ReportTable packagesTable(const Summary& summary) {
    ReportTable table{Text::tr("Python packages that differ"), {{Text::tr("Package")}}};
    for (const Arm& arm : summary.arms)
        table.columns.push_back({armTitle(arm)});
    std::set<QStringList> rows;
    for (const auto& workload : summary.workloads) {
        for (const auto& [kind, name, sides] : workload->differences) {
            QStringList row{name};
            for (const Arm& arm : summary.arms)
                row << sides[arm].value;
            if (kind == ArmDifference::Kind::Package)
                rows.insert(row);
        }
    }
    for (const QStringList& row : rows) {
        table.rows.emplace_back();
        for (const QString& cell : row)
            table.rows.back().push_back({cell});
    }
    return table;
}

Text machineLine(const SystemRecord& system) {
    std::vector<Text> parts;
    for (const DeviceInfo& device : system.state().devices) {
        if (device.isGpu())
            parts.push_back(Text::join({device.name, device.id, device.driverVersion}, " "));
    }
    for (const QString& part :
         {system.processor().name, system.state().operatingSystem, system.state().kernel}) {
        if (!part.isEmpty())
            parts.emplace_back(part);
    }
    return parts.empty() ? Text() : Text::tr("Machine: %1").with(Text::join(parts, "; "));
}

// A column for an arm's values must not take the name of another.
QString columnOf(const Arm& arm, const QStringList& taken) {
    return taken.contains(arm.name()) ? "arm:" + arm.name() : arm.name();
}

ReportTable nodesTable(const Summary& summary) {
    ReportTable table{Text::tr("Nodes"), {{Text::tr("Workload")}, {Text::tr("Node")}, {Text::tr("Details")}}};
    for (const auto& workload : summary.workloads) {
        if (!workload->nodes.isEmpty())
            table.rows.push_back(
                {{workload->id}, {workload->nodes.join(", ")}, {machineLine(workload->system)}});
    }
    return table;
}

} // namespace

Report campaignReport(const Summary& summary) {
    const Report sweep = sweepReport(summary);
    Report report{headline(summary),
                  {overview(summary), historySentence(summary),
                   Text::join({summary.name, summary.label, formatUniversalMoment(summary.started)}, " · "),
                   Text::tr("Campaign %1, judged by the rule “%2” of method %3")
                       .with(summary.campaign, nameOf(summary.rule), summary.method.version),
                   machineLine(summary.system), sweep.headline},
                  sweep.warnings,
                  {markedResults(summary)}};
    const std::vector<Text> rankings = rankingLines(summary);
    report.lines.insert(report.lines.begin(), rankings.begin(), rankings.end());
    for (const auto& [arm, build] : summary.builds)
        report.lines.push_back(Text::join({armName(arm), build.label()}, ": "));
    std::ranges::copy(sweep.lines, std::back_inserter(report.lines));
    std::ranges::copy(sweep.tables, std::back_inserter(report.tables));
    report.tables.push_back(findingsTable(summary, Text::tr("Reasons"), &WorkloadResult::allReasons));
    report.tables.push_back(findingsTable(summary, Text::tr("Caveats"), &WorkloadResult::allCaveats));
    report.tables.push_back(buildsTable(summary));
    report.tables.push_back(packagesTable(summary));
    report.tables.push_back(nodesTable(summary));
    std::erase_if(report.lines, std::mem_fn(&Text::isEmpty));
    std::erase_if(report.tables, [](const ReportTable& table) { return table.rows.empty(); });
    return report;
}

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
