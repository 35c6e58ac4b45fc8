#include "model/core/units.h"
#include "model/formats/format.h"
#include "model/formats/json_records.h"
#include "model/formats/text_scan.h"
#include "model/statistics/descriptive.h"

namespace pairbench {
namespace {

// What all benchmarks of a file share stands once, at its top.
void readBenchmark(JsonView benchmark, JsonView shared, ToolResults& results) {
    const auto fact = [&](const char* key) {
        return (benchmark["metadata"][key].exists() ? benchmark["metadata"] : shared)[key].text();
    };
    std::vector<double> values; // without warm-ups
    benchmark["runs"].forEach([&](std::string_view, JsonView run) {
        std::ranges::copy(numbersIn(run[run["values"].exists() ? "values" : "samples"]),
                          std::back_inserter(values));
    });
    const std::string_view unit = fact("unit");
    const int metric = unit == "byte"      ? results.metric("memory", "bytes")
                       : unit == "integer" ? results.metric("value", {})
                                           : results.metric("time", "s");
    if (ToolCase* added = results.addCase(textOf(fact("name")), metric,
                                          values.empty() ? std::nullopt : std::optional(mean(values)), {}))
        added->values.front().samples = std::move(values);
}

// "NAME: Mean +- std dev: 2.13 us +- 0.06 us"
void readConsole(std::string_view text, ToolResults& results) {
    constexpr std::string_view mark = "Mean +- std dev: ";
    Lines lines(text);
    std::string_view
        title; // pyperformance ends with a "### NAME ###" above each result, which it has printed before
    while (const std::optional<std::string_view> line = lines.next()) {
        if (line->starts_with("### ")) {
            if (title.empty() && !results.cases.empty())
                return;
            title = trimmed(line->substr(4, line->rfind(" ###") - 4));
        }
        const size_t at = line->find(mark);
        if (at == std::string_view::npos) { // a benchmark of one value has no deviation
            const auto [only, unit] = splitAmount(textAfter(*line, ": "));
            if (const QString time = canonicalUnit(textOf(unit));
                only && isTimeUnit(time) && line->find(' ') > line->find(':'))
                results.addCase(textOf(line->substr(0, line->find(": "))), results.metric("time", time), only,
                                {});
            continue;
        }
        const auto [value, rest] = splitAmount(line->substr(at + mark.size()));
        const QString unit = canonicalUnit(textOf(rest.substr(0, rest.find(' '))));
        if (value && isTimeUnit(unit) && rest.contains("+-") && !rest.contains("->"))
            results.addCase(textOf(at > 2 ? line->substr(0, at - 2) : title), results.metric("time", unit),
                            value, {});
        else
            results.noteUnread(lines.number(), *line);
    }
}

void readPyperf(const ToolInput& input, ToolResults& results) {
    forEachRecord(input.text, "\"runs\"", results, [&](JsonView suite) {
        if (!suite["benchmarks"].isArray() || !suite["version"].exists())
            return false;
        describeFrom(suite["metadata"],
                     {"python_implementation", "python_version", "cpu_model_name", "platform", "hostname"},
                     results);
        suite["benchmarks"].forEach([&](std::string_view, JsonView benchmark) {
            if (benchmark["runs"].isArray())
                readBenchmark(benchmark, suite["metadata"], results);
        });
        return true;
    });
    if (!results.recognised && (input.isNamed || mentions(input.text, "Mean +- std dev: ")))
        readConsole(input.text, results);
}

} // namespace

extern const Format pyperfFormat{
    .name = "pyperf", .read = readPyperf, .scalesUnits = true, .yields = true, .runsForATime = true};

} // namespace pairbench
