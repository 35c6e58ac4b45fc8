#include "model/core/units.h"
#include "model/formats/format.h"
#include "model/formats/general_tables.h"
#include "model/formats/json_records.h"
#include "model/formats/json_scan.h"
#include "model/formats/text_scan.h"

namespace pairbench {
namespace {

void readMedianMs(const ToolInput& input, ToolResults& results) {
    forEachRecord(input.text, "\"median_ms\"", results, [&](JsonView report) {
        if (const JsonView time = report["median_ms"]; time.exists()) {
            results.cases.clear(); // the last object counts
            results.omissions.clear();
            results.addCase({}, results.metric("median_ms", "ms"), time.number(), time.scalar());
        }
        return true;
    });
    std::vector<QByteArrayView> reports =
        results.recognised ? findJsonObjects(input.text) : std::vector<QByteArrayView>();
    std::erase_if(reports, [](QByteArrayView report) { return !report.contains("\"median_ms\""); });
    const auto other = std::ranges::find_if(reports, [&](QByteArrayView report) {
        return report.data() < reports.back().data() && areSeparateResults(report, reports.back());
    });
    if (other != reports.end())
        results.refusal = Problem{describeUnreadResult(*other)};
}

void readNamedColumns(const ToolInput& input, ToolResults& results) {
    NamedColumns table(input, results);
    const std::vector<std::string> columns = table.columns();
    forEachRecord(input.text, '"' + columns.front() + '"', results, [&](JsonView row) {
        // One that has its keys and lacks its value has failed, and must say so.
        const auto has = [&](const std::string& column) {
            return row[column].exists() && !row[column].isObject() && !row[column].isArray();
        };
        const bool isRow = has(columns.front()) || (!input.table.keyColumns.isEmpty() && has(columns.back()));
        if (isRow)
            table.addRow([&](const std::string& column) { return row[column].scalar(); });
        return isRow;
    });
}

class CustomRows {
public:
    CustomRows(const ToolInput& input, ToolResults& results) : m_input(input), m_results(results) {}

    // github-action-benchmark: [{"name": …, "unit": …, "value": …}]
    bool readEntry(JsonView row) {
        const int parts = (row["value"].exists() ? 1 : 0) + (row["unit"].exists() ? 1 : 0);
        if (row["name"].text().empty() || parts < (m_results.recognised ? 1 : 2))
            return false;
        m_results.addCase(textOf(row["name"].text()), metricOf("value", row["unit"].text()),
                          row["value"].number(), row["value"].scalar());
        return true;
    }

    // Bencher: {BENCHMARK: {MEASURE: {"value": …}}}
    bool readMeasures(JsonView document) {
        static const std::map<std::string_view, std::string_view> units{
            {"latency", "ns"}, {"throughput", "ops/s"}, {"build-time", "s"}, {"file-size", "bytes"}};
        int measures = 0;
        bool fits = true;
        document.forEach([&](std::string_view, JsonView benchmark) {
            fits = fits && benchmark.isObject();
            benchmark.forEach([&](std::string_view, JsonView measure) {
                fits = fits && measure["value"].exists();
                ++measures;
            });
        });
        if (!fits || measures == 0)
            return false;
        document.forEach([&](std::string_view name, JsonView benchmark) {
            ToolCase* added = nullptr;
            benchmark.forEach([&](std::string_view measure, JsonView figure) {
                const int metric =
                    metricOf(measure, units.contains(measure) ? units.at(measure) : std::string_view());
                const std::optional<double> value = figure["value"].number();
                if (added && value)
                    added->values.push_back({metric, false, *value});
                else if (ToolCase* first =
                             m_results.addCase(textOf(name), metric, value, figure["value"].scalar()))
                    added = first;
            });
        });
        return true;
    }

private:
    int metricOf(std::string_view name, std::string_view unit) {
        const auto [known, isNew] = m_metrics.try_emplace({std::string(name), std::string(unit)});
        if (isNew && !m_results.refusal)
            known->second = describedMetric(textOf(name), canonicalUnit(textOf(unit)), m_input, m_results);
        return known->second;
    }

    const ToolInput& m_input;
    ToolResults& m_results;
    std::map<std::pair<std::string, std::string>, int> m_metrics;
};

void readJson(const ToolInput& input, ToolResults& results) {
    if (!input.table.valueColumns.isEmpty())
        return readNamedColumns(input, results);
    readMedianMs(input, results);
    CustomRows rows(input, results);
    if (!results.recognised)
        forEachRecord(
            input.text,
            mentions(input.text, "\"unit\"") && mentions(input.text, "\"name\"") ? "\"name\"" : "\"value\"",
            results, [&](JsonView record) { return rows.readEntry(record) || rows.readMeasures(record); });
}

} // namespace

extern const Format jsonFormat{.name = "json", .read = readJson, .isLastResort = true};

} // namespace pairbench
