#include "model/formats/json_scan.h"
#include "model/ledger/found_results.h"
#include "model/plan/limit.h"
#include "model/plan/plan_reader.h"
#include "model/plan/templates.h"
#include "model/readers/measurement_check.h"
#include "model/readers/reader.h"

namespace pairbench {
namespace {

void readMetrics(const Json& metrics, const Workload& workload, RunRecord& record) {
    const Result<Reading> reading = readerFor(workload.reader)({toJsonLine(metrics)}, workload);
    const Result<void> usable =
        reading ? checkMeasurements(*reading, workload) : std::unexpected(reading.error());
    if (usable) {
        record.measurements = reading->measurements;
        return;
    }
    record.ending = Ending::NoMeasurement;
    record.exitCode = runCode::noMeasurement;
    record.error = usable.error().message.english();
}

} // namespace

std::optional<FoundResults> findExecutablesOutput(const QString& path) {
    const QByteArray text = plainOutput(readFile(path, 16 * mebibyte).value_or(QByteArray()));
    if (!text.contains("\"arm\"") || !text.contains("\"metrics\""))
        return std::nullopt;
    const PlanSource source = loadTemplate("executables", "/", "/");
    const Workload workload = readPlan(source).value().workloads.front();
    FoundResults found{.path = path, .plan = toJson(source.document), .measured = timeOfResults({}, path)};
    for (const QByteArrayView object : findJsonObjects(text)) {
        const Json line = parseLenientJson(object).value_or(Json());
        if (memberOf(line, "target").is_number())
            found.plan["workloads"][0]["limit"] = limitInPlan(line["target"].get<double>());
        const Arm arm(plainText(memberOf(line, "arm")));
        if (std::ranges::count(pairedArms, arm) == 0 || !memberOf(line, "metrics").is_object())
            continue;
        if (found.records.empty())
            found.plan["first_arm"] = arm.name();
        const int pair = static_cast<int>(found.records.size() / 2);
        readMetrics(line["metrics"], workload,
                    found.records.emplace_back(foreignRecord(workload.id, {pair, arm}, path)));
        found.plan["pairs"] = pair + 1;
        if (!found.records.back().isValid())
            break;
    }
    return found.records.empty() ? std::nullopt : std::optional(found);
}

} // namespace pairbench
