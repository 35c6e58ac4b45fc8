#include "model/report/campaign_report.h"

#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "model/report/sentences.h"
#include "model/report/sweep_report.h"

#include <set>

namespace pairbench {
namespace {

ReportCell numberCell(const Text& text, std::optional<double> value) {
    return value ? ReportCell{text, value} : ReportCell();
}

ReportTable resultsTable(const Summary& summary) {
    ReportTable table{Text::tr("Results"),
                      {{Text::tr("Workload")},
                       {Text::tr("Title")},
                       {summary.isSweep() ? Text::tr("Value") : Text::tr("Baseline"), true},
                       {Text::tr("Candidate"), true},
                       {Text::tr("Ratio"), true},
                       {Text::tr("Change"), true},
                       {Text::tr("Interval"), true},
                       {Text::tr("Confidence"), true},
                       {Text::tr("Limit"), true},
                       {summary.isSweep() ? Text::tr("Runs") : Text::tr("Pairs"), true},
                       {Text::tr("Verdict")}}};
    if (!summary.isSweep())
        table.caption =
            Text::tr("Ratio and change are costs, pair by pair: lower is better, also for rates.");
    for (const ResultRow& row : worstFirst(resultRows(summary))) {
        const auto value = [&](Arm arm) {
            return row.metric ? valueCell(row.metric->median[arm], row.metric->unit,
                                          row.metric->median[Arm::Baseline])
                              : ReportCell();
        };
        const std::optional<Interval> interval = row.interval();
        table.rows.push_back({{row.label()},
                              {row.workload->title},
                              value(summary.arms.front()),
                              value(Arm::Candidate),
                              numberCell(row.ratioText(), row.costRatio()),
                              numberCell(row.changeText(), row.costRatio()),
                              interval ? ReportCell{row.intervalText(), interval->high} : ReportCell(),
                              interval ? ReportCell{formatConfidence(row.metric->intervalConfidence),
                                                    row.metric->intervalConfidence}
                                       : ReportCell(),
                              numberCell(row.limitText(), row.limit()),
                              {row.workload->pairs, row.workload->pairs},
                              {Text::join({row.verdictText(), row.caveats().empty() ? QString() : "⚠"}, " "),
                               static_cast<int>(row.verdict()), row.verdict()}});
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
                {{caseLabel(workload->id, finding.metric ? finding.metric->caseName : QString())},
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
        for (const Arm arm : summary.arms) {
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
    ReportTable table{Text::tr("Python packages that differ"),
                      {{Text::tr("Package")}, {Text::tr("Baseline")}, {Text::tr("Candidate")}}};
    std::set<std::array<QString, 3>> rows;
    for (const auto& workload : summary.workloads) {
        for (const auto& [kind, name, sides] : workload->differences) {
            if (kind == ArmDifference::Kind::Package)
                rows.insert({name, sides[Arm::Baseline].value, sides[Arm::Candidate].value});
        }
    }
    for (const auto& [name, baseline, candidate] : rows)
        table.rows.push_back({{name}, {baseline}, {candidate}});
    return table;
}

Text machineLine(const Json& system) {
    const auto fact = [](const Json& object, const char* key) { return plainText(memberOf(object, key)); };
    std::vector<Text> parts;
    for (const Json& gpu : memberOf(system, "gpus"))
        parts.push_back(Text::join({fact(gpu, "name"), fact(gpu, "id"), fact(gpu, "driver_version")}, " "));
    for (const QString& part :
         {fact(memberOf(system, "cpu"), "name"), fact(system, "os"), fact(system, "kernel")}) {
        if (!part.isEmpty())
            parts.emplace_back(part);
    }
    return parts.empty() ? Text() : Text::tr("Machine: %1").with(Text::join(parts, "; "));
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
                  {overview(summary),
                   Text::join({summary.name, summary.label, formatUniversalMoment(summary.started)}, " · "),
                   Text::tr("Campaign %1, judged by the rule “%2” of method %3")
                       .with(summary.campaign, nameOf(summary.rule), summary.method.version),
                   machineLine(summary.system), sweep.headline},
                  sweep.warnings,
                  {resultsTable(summary)}};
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
    QStringList names{"workload", "title", "case", "metric", "unit", "better", "role", "limit"};
    for (const Arm arm : summary.arms)
        names << nameOf(arm);
    for (const QString& name :
         names + QStringList{"cost_ratio", "change_percent", "interval_low", "interval_high",
                             "interval_confidence", "pairs", "verdict", "reasons", "caveats"})
        table.columns.push_back({name});
    const MetricResult none;
    for (const ResultRow& row : resultRows(summary, RowChoice::All)) {
        const MetricResult& metric = row.metric ? *row.metric : none;
        std::vector<ReportCell> cells{{row.workload->id},
                                      {row.workload->title},
                                      {metric.key.caseName},
                                      {metric.key.name},
                                      {metric.unit},
                                      {row.metric ? nameOf(metric.better) : QString()},
                                      {row.metric ? nameOf(metric.gate.role) : QString()},
                                      {{}, row.limit()}};
        for (const Arm arm : summary.arms)
            cells.push_back({{}, metric.median[arm]});
        const auto number = [&](bool present, double value) {
            cells.push_back({{}, present ? std::optional(value) : std::nullopt});
        };
        const Interval interval = metric.interval.value_or(Interval());
        number(metric.costRatio.has_value(), metric.costRatio.value_or(1));
        number(metric.costRatio.has_value(), percentOfRatio(metric.costRatio.value_or(1)));
        for (const double value : {interval.low, interval.high, metric.intervalConfidence})
            number(metric.interval.has_value(), value);
        number(true, row.workload->pairs);
        cells.insert(cells.end(), {{nameOf(row.verdict())},
                                   {Text::join(distinctNames(row.reasons()), "; ")},
                                   {Text::join(distinctNames(row.caveats()), "; ")}});
        table.rows.push_back(std::move(cells));
    }
    return table;
}

} // namespace pairbench
