#include "model/core/run_record.h"

#include "model/core/units.h"

namespace pairbench {
namespace {

std::optional<double> mainTimeMs(const RunRecord& record) {
    const auto first = std::ranges::find_if(record.measurements, &Measurement::main);
    if (first == record.measurements.end() || !first->value)
        return std::nullopt;
    return convertUnit(*first->value, first->unit, "ms");
}

Json outputJson(const OutputFile& file) {
    Json json{{"sha256", file.sha256}, {"bytes", file.bytes}};
    if (!file.withinToleranceOf.isEmpty())
        json.update({{"within_tolerance_of", file.withinToleranceOf}, {"largest_error", file.largestError}});
    if (!file.deviation.isEmpty())
        json["deviation"] = file.deviation;
    return json;
}

RunRecord readRecord(const Json& json) {
    RunRecord record;
    record.campaign = json.at("campaign").get<QString>();
    record.workload = json.at("workload").get<QString>();
    record.slot = {json.at("pair").get<int>(), Arm(json.at("arm").get<QString>()),
                   json.at("attempt").get<int>(), json.at("warmup").get<bool>()};
    record.consumer = textAt(json, "consumer");
    record.command = stringListAt(json, "command");
    record.cases = stringListAt(json, "cases");
    record.workingDirectory = json.value("cwd", QString());
    record.outputDirectory = json.value("output_directory", QString());
    record.node = textAt(json, "node");
    record.system = memberOf(json, "system");
    record.identity = identityFromJson(json);
    record.observed = observationFromJson(json);
    record.memoryPressureBefore = textAt(json, "memory_pressure_before");
    record.started = json.at("started").get<double>();
    record.wallSeconds = json.at("wall_seconds").get<double>();
    record.elapsedSeconds = json.value("elapsed_seconds", record.wallSeconds);
    record.ending = enumAt<Ending>(json, "ending");
    record.exitCode = json.at("exit_code").get<int>();
    record.processExitCode = optionalAt<int>(json, "process_exit_code");
    record.error = json.value("measurement_error", QString());
    record.isPostponed = json.value("postponed", false);
    record.checkPassed = optionalAt<bool>(json, "check_passed");
    record.logTruncated = json.value("log_truncated", false);
    record.leftoverProcesses = json.value("leftover_processes", 0);
    record.format = textAt(json, "reader");
    for (const Json& measurement : json.at("measurements"))
        record.measurements.push_back(measurementFromJson(measurement));
    for (const Json& omission : memberOf(json, "omissions"))
        record.omissions.push_back(
            {enumAt<Omission::Kind>(omission, "kind"), textAt(omission, "case"), textAt(omission, "reason")});
    record.reports = json.value("reports", Json::array());
    record.outputs = outputsFromJson(memberOf(json, "outputs"));
    for (const auto& [name, alias] : memberOf(json, "aliases").items())
        record.aliases[QString::fromStdString(name)] = {alias.at("as_case").get<std::vector<int>>(),
                                                        alias.at("as_metric").get<std::vector<int>>()};
    return record;
}

} // namespace

Json toJson(const RunRecord& record) {
    Json json{{"campaign", record.campaign},
              {"workload", record.workload},
              {"consumer", record.consumer.isEmpty() ? record.workload : record.consumer},
              {"pair", record.slot.pair},
              {"arm", record.slot.arm.name()},
              {"attempt", record.slot.attempt},
              {"warmup", record.slot.warmup},
              {"command", toJsonArray(record.command)},
              {"cwd", record.workingDirectory},
              {"output_directory", record.outputDirectory}};
    if (!record.cases.isEmpty())
        json["cases"] = toJsonArray(record.cases);
    if (!record.node.isEmpty())
        json["node"] = record.node;
    if (!record.system.is_null())
        json["system"] = record.system;
    json.update(toJson(record.identity));
    json.update(toJson(record.observed));
    json["memory_pressure_before"] = orNull(record.memoryPressureBefore);
    json["started"] = record.started;
    json["wall_seconds"] = record.wallSeconds;
    json["elapsed_seconds"] = record.elapsedSeconds;
    json["ending"] = nameOf(record.ending);
    json["exit_code"] = record.exitCode;
    if (record.processExitCode)
        json["process_exit_code"] = *record.processExitCode;
    if (!record.error.isEmpty())
        json["measurement_error"] = record.error;
    if (record.isPostponed)
        json["postponed"] = true;
    json["check_passed"] = orNull(record.checkPassed);
    json["log_truncated"] = record.logTruncated;
    json["leftover_processes"] = record.leftoverProcesses;
    if (const std::optional<double> time = mainTimeMs(record); time && record.isValid())
        json["median_ms"] = *time;
    if (!record.format.isEmpty())
        json["reader"] = record.format;
    json["measurements"] = Json::array();
    for (const Measurement& measurement : record.measurements)
        json["measurements"].push_back(toJson(measurement));
    for (const Omission& omission : record.omissions)
        json["omissions"].push_back(
            {{"kind", nameOf(omission.kind)}, {"case", omission.caseName}, {"reason", omission.reason}});
    json["reports"] = record.reports;
    for (const auto& [name, file] : record.outputs)
        json["outputs"][name.toStdString()] = outputJson(file);
    for (const auto& [name, alias] : record.aliases)
        json["aliases"][name.toStdString()] = {{"as_case", alias.asCase}, {"as_metric", alias.asMetric}};
    return json;
}

OutputFiles outputsFromJson(const Json& json) {
    OutputFiles outputs;
    for (const auto& [name, file] : json.items())
        outputs[QString::fromStdString(name)] = {
            file.at("sha256").get<QString>(), file.at("bytes").get<qint64>(),
            textAt(file, "within_tolerance_of"), file.value("largest_error", 0.0), textAt(file, "deviation")};
    return outputs;
}

Result<RunRecord> recordFromJson(const Json& json) {
    try {
        return readRecord(json);
    } catch (const std::exception& error) {
        return failure(Text::tr("not a run record: %1").with(jsonErrorText(error)));
    }
}

} // namespace pairbench
