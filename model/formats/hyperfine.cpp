#include "model/formats/format.h"
#include "model/formats/json_records.h"
#include "model/formats/tables.h"
#include "model/formats/text_scan.h"
#include "model/statistics/descriptive.h"

namespace pairbench {
namespace {

QString caseName(std::string_view command, QStringList parameters) {
    parameters.sort();
    return withSettings(textOf(command), parameters);
}

// With --ignore-failure a command that failed still has times, which say nothing about its work.
void noteExit(JsonView code, std::optional<Text>& failed) {
    if (!failed && code.exists() && code.number() != 0)
        failed = code.number() ? Text::tr("it exited with code %1").with(textOf(code.scalar()))
                               : Text::tr("a signal ended it");
}

// Version 2 has each run under "measurements", and keeps a name apart from its command.
bool readResult(JsonView result, int time, ToolResults& results) {
    const JsonView summary = result["summary"]["time_wall_clock"];
    const JsonView stated = summary.exists() ? summary["mean"] : result["mean"];
    std::vector<double> times = numbersIn(result["times"]);
    std::optional<Text> failed;
    result["exit_codes"].forEach([&](std::string_view, JsonView code) { noteExit(code, failed); });
    result["measurements"].forEach([&](std::string_view, JsonView run) {
        noteExit(run["exit_code"], failed);
        if (const std::optional<double> seconds = run["time_wall_clock"]["value"].number())
            times.push_back(*seconds);
    });
    if (result["command"].text().empty() || !(stated.exists() || result["times"].isArray() || !times.empty()))
        return false;
    QStringList parameters;
    result["parameters"].forEach([&](std::string_view name, JsonView value) {
        parameters << textOf(name) + '=' + textOf((value.isObject() ? value["value"] : value).scalar());
    });
    const bool isVersion2 = summary.exists() || result["measurements"].exists();
    const QString name = caseName(
        result[isVersion2 && !result["name"].text().empty() ? "name" : "command"].text(), parameters);
    if (failed)
        results.omit(Omission::Kind::Failed, name, failed->english());
    else if (ToolCase* added = results.addCase(
                 name, time, isVersion2 && !stated.exists() ? mean(times) : stated.number(), stated.scalar()))
        added->values.front().samples = std::move(times);
    return true;
}

void readCsvRow(const TableRow& row, int time, ToolResults& results) {
    constexpr std::string_view mark = "parameter_";
    if (!row.checkWhole(results))
        return;
    QStringList parameters;
    for (size_t index = 0; index < row.columns.size(); ++index) {
        if (row.columns[index].starts_with(mark) && !row.cells[index].empty())
            parameters << textOf(row.columns[index].substr(mark.size()) + '=' + row.cells[index]);
    }
    results.addCase(caseName(row["command"], parameters), time, numberIn(row["mean"]), row["mean"]);
}

void readHyperfine(const ToolInput& input, ToolResults& results) {
    const int time = results.metric("time", "s");
    forEachRecord(input.text, "\"command\"", results, [&](JsonView record) {
        if (record["schema_version"].number() > 2 && record["primary_metric"].exists())
            results.refusal = Problem{
                Text::tr("hyperfine's JSON version %1 is unknown; this Pairbench reads up to version 2")
                    .with(textOf(record["schema_version"].scalar()))};
        return results.refusal || readResult(record, time, results);
    });
    if (!results.recognised && input.takesCsv)
        results.recognised = forEachCsvRow(input.text, {"stddev", "command", "mean", "user"},
                                           [&](const TableRow& row) { readCsvRow(row, time, results); });
}

QString withoutParameters(const QString& caseName, const SettingFilter& omits) {
    return withoutBracketed(caseName, omits, [&](const QString& command) {
        return omits("command", command) ? QString() : command;
    });
}

} // namespace

extern const Format hyperfineFormat{
    .name = "hyperfine", .read = readHyperfine, .withoutSettings = withoutParameters, .runsForATime = true};

} // namespace pairbench
