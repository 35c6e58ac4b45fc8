#include "model/scripts/script_campaign.h"

#include "model/core/numbers.h"
#include "model/formats/json_file.h"
#include "model/formats/json_scan.h"
#include "model/verdict/contract.h"

#include <QDir>

namespace pairbench {
namespace {

// The scripts keep a reading as the sensor's text.
std::optional<double> numberIn(const Json& value) {
    return parseNumber(plainText(value).trimmed());
}

Ending endingOf(const Json& json, int code) {
    if (!json.contains("measurement_error"))
        return code == runCode::timedOut ? Ending::TimedOut : code < 0 ? Ending::Crashed : Ending::Exited;
    return code == runCode::deviceBusy ? Ending::DeviceBusy : Ending::NoMeasurement;
}

RunRecord recordOf(const Json& json) {
    RunRecord record{textAt(json, "campaign"),
                     json.at("workload").get<QString>(),
                     {json.at("pair").get<int>(), Arm(json.at("arm").get<QString>())},
                     stringListAt(json, "command")};
    record.consumer = textAt(json, "consumer");
    record.identity = identityFromJson(json);
    if (!record.command.isEmpty())
        record.identity.files[record.command.front()] = record.identity.binarySha256;
    record.observed.device = "unrecorded";
    record.observed.contentionDetail = "the script that ran it did not look for other users";
    record.observed.gpuBusyBefore = numberIn(memberOf(json, "gpu_busy_before"));
    if (const Json& check = memberOf(json, "idle_check"); check.is_object())
        record.observed.idleCheck =
            IdleCheck{memberOf(check, "idle") == true, numberIn(memberOf(check, "last_busy"))};
    record.observed.uncontended = record.observed.idleCheck && record.observed.idleCheck->idle;
    record.started = json.value("started", 0.0);
    record.elapsedSeconds = record.wallSeconds = json.value("wall_seconds", 0.0);
    record.exitCode = json.at("exit_code").get<int>();
    record.ending = endingOf(json, record.exitCode);
    record.error = textAt(json, "measurement_error");
    record.outputs = outputsFromJson(memberOf(json, "outputs"));

    const Json& time = memberOf(json, "median_ms");
    if (record.isValid() && !(time.is_number() && time > 0)) {
        record.ending = Ending::NoMeasurement;
        record.error = "median_ms is " + excerpt(rawToken(time));
    }
    if (record.isValid())
        record.measurements = {
            {{{}, "median_ms"}, time.get<double>(), "ms"},
            {{{}, resourceMetrics::wall}, record.wallSeconds * 1000, "ms", Better::Lower, false}};
    else if (record.error.isEmpty())
        record.error = record.ending == Ending::TimedOut
                           ? "it timed out"
                           : "it ended with code " + QString::number(record.exitCode);
    return record;
}

Result<std::vector<RunRecord>> readRuns(const CampaignFolder& folder) {
    constexpr auto folders = QDir::Dirs | QDir::NoDotAndDotDot;
    std::vector<RunRecord> records;
    for (const QFileInfo& workload : QDir(folder.path()).entryInfoList(folders)) {
        for (const QFileInfo& run :
             QDir(workload.filePath()).entryInfoList({"*-baseline", "*-candidate"}, folders)) {
            const QString path = run.filePath() + "/run.json";
            if (!QFileInfo::exists(path)) // the script was stopped during this run
                continue;
            const Result<Json> json = loadUserJson(path);
            PAIRBENCH_TRY(json);
            try {
                records.push_back(recordOf(*json));
            } catch (const std::exception& error) {
                return failure(Text::tr("not a run record: %1").with(jsonErrorText(error)), path);
            }
            records.back().outputDirectory = run.filePath();
        }
    }
    std::ranges::stable_sort(
        records, {}, [](const RunRecord& record) { return std::pair(record.slot.pair, record.started); });
    return records;
}

Json inferPlan(const std::vector<RunRecord>& records, const Json& summary) {
    int pairs = 1;
    Json workloads = Json::object();
    for (const RunRecord& record : records) {
        pairs = std::max(pairs, record.slot.pair + 1);
        if (workloads.contains(record.workload.toStdString()))
            continue;
        const Json& judged = memberOf(memberOf(summary, "qualification"), record.workload);
        const Json& limit = memberOf(judged, "time_ratio_limit");
        const Role role = judged.is_null()                 ? Role::Info
                          : limit.is_number() && limit < 1 ? Role::Primary
                                                           : Role::Control;
        workloads[record.workload.toStdString()] = {
            {"id", record.workload},
            {"reader", "json"},
            {"role", nameOf(role)},
            {"limit", limit},
            {"command", Json::array({Placeholders::escape(record.command.value(0, "unrecorded"))})}};
    }
    const Json& requested = memberOf(summary, "requested_pairs");
    return {{"name", "consumers (script)"},
            {"arms", {{"baseline", Json::object()}, {"candidate", Json::object()}}},
            {"rule", nameOf(Rule::Median)},
            {"pairs", requested.is_null() ? Json(pairs) : requested},
            {"require_primary", summary.contains("qualification")},
            {"workloads", arrayOf(workloads, std::identity())}};
}

// The timings are judged again. The manifest is gone, so what the script said of the evidence stands.
void adoptQualification(const Json& summary, Plan& plan) {
    for (Workload& workload : plan.workloads) {
        const Json& judged = memberOf(memberOf(summary, "qualification"), workload.id);
        if (judged.is_null())
            continue;
        QStringList reasons;
        for (const Json& reason : memberOf(judged, "reasons"))
            reasons << plainText(reason);
        reasons.removeAll(contractReasons::limitMissed);
        reasons.removeAll(contractReasons::notConsistent);
        workload.claim = std::make_shared<const Claim>(Claim{
            .isRuntimeComparison = reasons.contains(contractReasons::tooFewPairs(leastPairsToQualify(true))),
            .recordedReasons = reasons});
    }
}

} // namespace

Checked<Ledger> loadScriptCampaign(const CampaignFolder& folder) {
    const Result<std::vector<RunRecord>> records = readRuns(folder);
    const Result<Json> summary =
        QFileInfo::exists(folder.summary()) ? loadUserJson(folder.summary()) : Json::object();
    if (!records || !summary)
        return std::unexpected(Problems{records ? summary.error() : records.error()});
    CampaignHeader header{QFileInfo(folder.path()).fileName(),
                          {},
                          {nodeFromJson(inferPlan(*records, *summary)), folder.path(), folder.summary()}};
    header.options.method = {1}; // nothing is stored with them, so they keep the method that first read them
    Checked<Plan> plan = readPlan(header.source, header.options);
    PAIRBENCH_TRY(plan);
    adoptQualification(*summary, *plan);

    Ledger ledger(std::move(header), std::move(*plan));
    for (const RunRecord& record : *records) {
        if (const Result<void> added = ledger.add(record); !added)
            return std::unexpected(Problems{{added.error().message, record.outputDirectory + "/run.json"}});
    }
    return ledger;
}

} // namespace pairbench
