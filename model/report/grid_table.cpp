#include "model/report/grid_table.h"

#include "model/formats/llama_bench.h"

#include <QSet>

namespace pairbench {
namespace {

struct Line {
    QString row;
    QString test;
    Better better = Better::Lower;
    std::map<QString, ReportCell> cells{}; // by column
};

class Grid {
public:
    void add(const WorkloadResult& workload) {
        if (!m_columns.contains(workload.gridColumn))
            m_columns << workload.gridColumn;
        if (workload.metrics.empty())
            lineOf(workload.gridRow, {}).cells[workload.gridColumn] = {
                Text::tr("failed"), {}, Verdict::Invalid};
        // Back ends get different batch sizes, so a line goes by the test alone where that is enough.
        QHash<QString, int> uses;
        for (const MetricResult& metric : workload.metrics)
            uses[llamaBenchTest(metric.key.caseName)] += metric.main ? 1 : 0;
        for (const MetricResult& metric : workload.metrics) {
            if (!metric.main)
                continue;
            const QString test = llamaBenchTest(metric.key.caseName);
            Line& line =
                lineOf(workload.gridRow, uses[test] == 1 && !test.isEmpty() ? test : metric.key.label());
            line.better = metric.better;
            line.cells[workload.gridColumn] = valueCell(metric.median[Arm::Current], metric.unit);
        }
    }

    ReportTable table() {
        ReportTable table{Text::tr("Grid"),
                          {{Text::tr("Name")}, {Text::tr("Test")}},
                          {},
                          Text::tr("★ marks the best value of a line. The columns were not run in pairs, so "
                                   "a small lead proves nothing.")};
        for (const QString& column : m_columns)
            table.columns.push_back({column, true});
        for (Line& line : m_lines) {
            markBest(line);
            std::vector<ReportCell>& row =
                table.rows.emplace_back(std::vector<ReportCell>{{line.row}, {line.test}});
            for (const QString& column : m_columns)
                row.push_back(line.cells[column]);
        }
        return table;
    }

private:
    Line& lineOf(const QString& row, const QString& test) {
        const auto [index, isNew] = m_indexOf.try_emplace({row, test}, m_lines.size());
        return isNew ? m_lines.emplace_back(row, test) : m_lines[index->second];
    }

    static void markBest(Line& line) {
        std::vector<double> values;
        for (const auto& [column, cell] : line.cells) {
            if (cell.value)
                values.push_back(*cell.value);
        }
        if (values.size() < 2)
            return;
        const double best =
            line.better == Better::Lower ? std::ranges::min(values) : std::ranges::max(values);
        for (auto& [column, cell] : line.cells) {
            if (cell.value == best)
                cell = {Text::join({QString("★"), cell.text}, " "), best, Verdict::Accepted};
        }
    }

    QStringList m_columns;
    std::vector<Line> m_lines;
    std::map<std::pair<QString, QString>, size_t> m_indexOf;
};

} // namespace

ReportTable gridTable(const Summary& summary) {
    Grid grid;
    for (const auto& workload : summary.workloads) {
        if (!workload->gridColumn.isEmpty())
            grid.add(*workload);
    }
    return grid.table();
}

} // namespace pairbench
