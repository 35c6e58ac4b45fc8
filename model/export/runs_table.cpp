#include "model/export/runs_table.h"

#include "model/core/numbers.h"
#include "model/core/units.h"
#include "model/export/counted_runs.h"
#include "model/export/export.h"
#include "model/report/spreadsheet.h"
#include "model/store/annotations.h"

#include <QDateTime>

namespace pairbench {

size_t RunsTable::addSetting(const Summary& summary, const QString& label, const Workload& workload,
                             const Arm& arm) {
    const auto build = summary.builds.find(arm);
    Setting& setting = m_settings.emplace_back(
        std::vector<ReportCell>{{summary.campaign},
                                {QDateTime::fromSecsSinceEpoch(static_cast<qint64>(summary.started))
                                     .toUTC()
                                     .toString(Qt::ISODate)},
                                {label},
                                {build == summary.builds.end() ? QString() : build->second.commit.hash},
                                {workload.id}},
        arm);
    for (const MatrixValues* matrix : {&workload.matrix, &summary.plan->armMatrix[arm]}) {
        for (const auto& [key, value] : *matrix) {
            setting.matrix[key] = value.words.join(' ');
            if (!m_matrixKeys.contains(key))
                m_matrixKeys << key;
        }
    }
    if (const QString& title = summary.arms.titleOf(arm); !title.isEmpty()) {
        setting.matrix["arm_title"] = title;
        if (!m_matrixKeys.contains("arm_title"))
            m_matrixKeys << "arm_title";
    }
    return m_settings.size() - 1;
}

// What counts is taken from the summary, so that its keys and units are those that were judged.
void RunsTable::add(const Summary& summary, const CampaignFolder& folder) {
    const QString label = readAnnotations(folder).label.value_or(summary.label);
    std::map<QString, std::vector<JournalRun>> runsOf;
    for (JournalRun& run : journalRuns(summary, folder))
        runsOf[run.workload].push_back(std::move(run));
    for (size_t index = 0; index < summary.workloads.size(); ++index) {
        const WorkloadResult& workload = *summary.workloads[index];
        PerArm<size_t> settings;
        for (const Arm& arm : summary.arms)
            settings[arm] = addSetting(summary, label, summary.plan->workloads[index], arm);
        std::map<MetricKey, const MetricResult*> metrics;
        for (const MetricResult& metric : workload.metrics)
            metrics[metric.key] = &metric;
        const auto countedValue = [](const MetricResult& metric, const RunSlot& slot) {
            return slot.pair < std::ssize(metric.values[slot.arm]) ? metric.values[slot.arm][slot.pair]
                                                                   : std::nullopt;
        };
        std::vector<JournalRun>& runs = runsOf[workload.id];
        for (int pair = 0; folder.isHeaderless() && pair < workload.pairs; ++pair) {
            for (int order = 0; const Arm& arm : summary.plan->armOrder(pair))
                runs.push_back({.slot = {pair, arm}, .order = order++, .counts = true});
        }
        for (const JournalRun& run : runs) {
            const auto addRow = [&](const MetricKey& key, bool counts, double value, const QString& unit) {
                m_rows.push_back(
                    {settings[run.slot.arm], key, run.slot.pair, run.order, counts, value, unit});
            };
            for (const MetricResult& metric : workload.metrics) {
                if (const std::optional<double> value =
                        run.counts ? countedValue(metric, run.slot) : std::nullopt)
                    addRow(metric.key, true, *value, metric.unit);
            }
            for (const Measurement& measured : run.measurements) {
                const MetricResult* metric = metrics.contains(measured.key) ? metrics[measured.key] : nullptr;
                if (!measured.value || (run.counts && (!metric || countedValue(*metric, run.slot))))
                    continue;
                const std::optional<double> converted =
                    metric ? convertUnit(*measured.value, measured.unit, metric->unit) : std::nullopt;
                addRow(measured.key, false, converted.value_or(*measured.value),
                       converted ? metric->unit : measured.unit);
            }
        }
    }
}

QByteArray RunsTable::csv() const {
    const QStringList before{"campaign", "started", "label", "commit", "workload"};
    const QStringList after{"case", "metric", "pair", "arm", "order", "counted", "value", "unit"};
    QStringList names = before;
    for (const QString& key : m_matrixKeys)
        names << (before.contains(key) || after.contains(key) ? "matrix:" + key : key);
    QByteArray text = (names + after).join(',').toUtf8() + "\r\n";
    for (const Row& row : m_rows) {
        const Setting& setting = m_settings[row.setting];
        std::vector<ReportCell> cells = setting.cells;
        for (const QString& key : m_matrixKeys) {
            const QString value = setting.matrix.contains(key) ? setting.matrix.at(key) : QString();
            // As text, a negative number would get the apostrophe that defuses a formula.
            cells.push_back({value, value.startsWith('-') ? parseNumber(value) : std::nullopt});
        }
        cells.insert(cells.end(), {{row.key.caseName},
                                   {row.key.name},
                                   {{}, row.pair},
                                   {setting.arm.name()},
                                   {{}, row.order},
                                   {QString(row.counts ? "true" : "false")},
                                   {{}, row.value},
                                   {row.unit}});
        text += toCsvLine(cells).toUtf8();
    }
    return text;
}

extern const ExportFormat runsExport{"runs", "csv", Text::tr("CSV of Every &Run…"),
                                     [](const Summary& summary, const CampaignFolder& folder) {
                                         RunsTable table;
                                         table.add(summary, folder);
                                         return table.csv();
                                     }};

} // namespace pairbench
