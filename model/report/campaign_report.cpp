#include "model/report/campaign_report.h"

#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "model/report/manifest_report.h"
#include "model/report/results_table.h"
#include "model/report/row_order.h"
#include "model/report/sweep_report.h"
#include "model/report/what_ran.h"

#include <set>

namespace pairbench {
namespace {

// The verdict comes first, where no long name can push it out of sight.
ReportTable markedResults(const Summary& summary, const std::vector<ResultRow>& rows) {
    std::vector<ResultColumn> columns = resultColumns(summary.arms);
    std::ranges::rotate(columns, columns.end() - 1);
    ReportTable table = resultsTable(summary.arms, rows, columns);
    const bool isPool = std::ranges::any_of(summary.workloads, [&](const auto& workload) {
        return !workload->devices.isEmpty() && workload->devices != summary.workloads.front()->devices;
    });
    table.columns.push_back({Text::tr("Device")});
    for (size_t index = 0; index < rows.size(); ++index) {
        Text& verdict = table.rows[index].front().text;
        verdict = Text::join({verdict, rows[index].caveats().empty() ? QString() : "⚠"}, " ");
        table.rows[index].push_back({isPool ? rows[index].workload->devices.join(", ") : QString()});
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
                 {titleOf(finding)},
                 {wording.explanation},
                 {wording.remedy}});
        }
    }
    return table;
}

ReportTable buildsTable(const Summary& summary) {
    ReportTable table{Text::tr("Files of the builds"),
                      {{Text::tr("Arm")}, {Text::tr("File")}, {QString("SHA-256")}}};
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

CampaignReport campaignReport(const Summary& summary, const QString& label) {
    const Report sweep = sweepReport(summary);
    CampaignReport report{present(summary),
                          {},
                          worstFirst(resultRows(summary)),
                          summary.importedFrom.isEmpty() ? "pairbench rerun " + summary.campaign : QString()};
    if (!sweep.headline.isEmpty())
        report.front.context.push_back(sweep.headline);
    for (const Text& warning : sweep.warnings)
        report.front.notes.push_back({"⚠", warning});
    std::vector<Text>& lines = report.details.lines;
    lines = {Text::join({summary.name, label, formatUniversalMoment(summary.started)}, " · "),
             Text::tr("Campaign %1, judged by the rule “%2” of method %3")
                 .with(summary.campaign, nameOf(summary.rule), summary.method.version),
             summary.plan->file.isEmpty() ? Text() : Text::tr("Plan: %1").with(summary.plan->file),
             machineLine(summary.system)};
    std::ranges::copy(sweep.lines, std::back_inserter(lines));
    std::vector<ReportTable>& tables = report.details.tables;
    tables = {markedResults(summary, report.rows)};
    std::ranges::copy(sweep.tables, std::back_inserter(tables));
    tables.insert(tables.end(), {commandsTable(summary), sourcesTable(summary), differencesTable(summary),
                                 claimsTable(summary),
                                 findingsTable(summary, Text::tr("Reasons"), &WorkloadResult::allReasons),
                                 findingsTable(summary, Text::tr("Caveats"), &WorkloadResult::allCaveats),
                                 buildsTable(summary), nodesTable(summary)});
    std::erase_if(lines, std::mem_fn(&Text::isEmpty));
    std::erase_if(tables, [](const ReportTable& table) { return table.rows.empty(); });
    return report;
}

} // namespace pairbench
