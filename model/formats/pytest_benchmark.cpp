#include "model/formats/format.h"
#include "model/formats/json_records.h"
#include "model/formats/text_scan.h"

namespace pairbench {
namespace {

void readPytestBenchmark(const ToolInput& input, ToolResults& results) {
    const int time = results.metric("time", "s");
    const bool hasRows = mentions(input.text, "\"stats\"");
    forEachRecord(input.text, hasRows ? "\"stats\"" : "\"machine_info\"", results, [&](JsonView record) {
        if (const JsonView machine = record["machine_info"];
            machine.isObject() && record["benchmarks"].isArray()) {
            results.recognised = true;
            describeFrom(machine, {"node", "release", "python_implementation", "python_version"}, results);
            results.describe("cpu", machine["cpu"]["brand_raw"].text());
            results.measuredAt = textOf(record["datetime"].text());
        }
        const JsonView mean = record["stats"]["mean"];
        const QString name = textOf(record[record["fullname"].exists() ? "fullname" : "name"].text());
        if (name.isEmpty() || !record["stats"].isObject() || !(mean.exists() || record["fullname"].exists()))
            return false;
        if (record["has_error"].isTrue())
            results.omit(Omission::Kind::Failed, name, Text::tr("the test raised an error").english());
        else if (ToolCase* added = results.addCase(name, time, mean.number(), mean.scalar()))
            added->values.front().samples = numbersIn(record["stats"]["data"]);
        return true;
    });
}

} // namespace

extern const Format pytestBenchmarkFormat{"pytest-benchmark", readPytestBenchmark};

} // namespace pairbench
