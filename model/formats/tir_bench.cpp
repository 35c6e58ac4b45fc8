#include "model/core/units.h"
#include "model/formats/format.h"
#include "model/formats/json_records.h"
#include "model/formats/text_scan.h"

namespace pairbench {
namespace {

void readRow(JsonView row, int metric, ToolResults& results) {
    const std::string label = row["label"].scalar();
    const QString name =
        textOf(row["kernel"].scalar() + '/' + (label.empty() ? row["config"].scalar() : label));
    if (const QString status = textOf(row["status"].text()); !status.isEmpty() && status != "ok") {
        const QString said =
            textOf(row[row["error"].exists() ? "error" : "reason"].text()).section('\n', 0, 0);
        results.omit(status.startsWith("skip", Qt::CaseInsensitive) ? Omission::Kind::Skipped
                                                                    : Omission::Kind::Failed,
                     name, said.isEmpty() ? status : status + ": " + said);
        return;
    }
    const size_t before = results.cases.size() + results.omissions.size();
    row["impls"].forEach([&](std::string_view implementation, JsonView time) {
        // The harness writes 0 or less for an implementation that it could not time.
        results.addCase(name + '/' + textOf(implementation), metric,
                        time.number().value_or(0) > 0 ? time.number() : std::nullopt, time.scalar());
    });
    row["errors"].forEach([&](std::string_view implementation, JsonView error) {
        if (!row["impls"][implementation].exists())
            results.omit(Omission::Kind::Failed, name + '/' + textOf(implementation), textOf(error.text()));
    });
    if (results.cases.size() + results.omissions.size() == before)
        results.omit(Omission::Kind::Failed, name, Text::tr("no implementation was timed").english());
}

void describeRun(JsonView run, ToolResults& results) {
    run["git"].forEach([&](std::string_view name, JsonView label) {
        results.describe("git " + textOf(name), label.text());
    });
    run["baselines"].forEach([&](std::string_view name, JsonView package) {
        results.describe(textOf(name), package["version"].text());
    });
}

void readTirBench(const ToolInput& input, ToolResults& results) {
    const int metric = results.metric("time", input.unit.isEmpty() ? "ms" : input.unit);
    const bool hasRows = mentions(input.text, "\"kernel\"");
    forEachRecord(input.text, hasRows ? "\"kernel\"" : "\"kernel_tree\"", results, [&](JsonView record) {
        if (record["results"].isArray() && record["git"].exists()) {
            results.recognised = results.recognised || record["kernel_tree"].exists();
            describeRun(record, results);
        }
        const bool isNamed = record["label"].exists() || record["config"].exists();
        if (!record["kernel"].exists() || !isNamed ||
            !(record["impls"].exists() || record["status"].exists()))
            return false;
        if (results.measuredAt.isEmpty())
            results.measuredAt = textOf(record["started_at"].text());
        if (!input.unit.isEmpty() && !isTimeUnit(input.unit))
            results.refusal = Problem{
                Text::tr("“%1” is not a unit of time; give ns, us, ms or s").with(excerpt(input.unit))};
        readRow(record, metric, results);
        return true;
    });
}

} // namespace

extern const Format tirBenchFormat{.name = "tir-bench",
                                   .read = readTirBench,
                                   .statesUnits = false,
                                   .ours = {"tir", "tirx", "tir_*", "tirx_*"}};

} // namespace pairbench
