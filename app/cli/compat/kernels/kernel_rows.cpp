#include "app/cli/compat/kernels/kernel_rows.h"

#include "model/formats/json_file.h"
#include "model/formats/json_scan.h"
#include "model/report/finding_wording.h"

#include <QDateTime>

namespace pairbench {
namespace {

constexpr int logLinesInError = 30;

QString isoTime(double seconds) {
    return QDateTime::fromSecsSinceEpoch(static_cast<qint64>(seconds))
        .toUTC()
        .toString("yyyy-MM-ddTHH:mm:ss+00:00");
}

Json failed(const QString& error) {
    return {{"status", "FAIL"}, {"error", error}};
}

Json outcomeOf(const RunRecord& record, const KernelEntry& entry) {
    if (record.isVoided())
        return {{"status", "INTERFERED"}, {"error", record.error}};
    if (record.ending == Ending::Exited && record.exitCode != 0) {
        const QString tail =
            QString::fromUtf8(logOfRun(record).right(65536)).trimmed().section('\n', -logLinesInError);
        return failed("exit " + QString::number(record.exitCode) + '\n' + tail);
    }
    const bool ranThrough = record.isValid() || record.ending == Ending::NoMeasurement;
    const Result<Json> report = loadUserJson(record.outputDirectory + "/result.json");
    if (!ranThrough || !report)
        return failed(record.error);
    const Json& rows = memberOf(*report, "results");
    for (const Json& row : rows) {
        if (plainText(memberOf(row, "kernel")) != entry.kernel ||
            plainText(memberOf(row, "label")) != entry.config)
            continue;
        Json found = withPlainTokens(row);
        found.emplace("status", "ok");
        if (found["status"] == "ok" && !record.isValid())
            found.update(failed(record.error));
        return found;
    }
    return failed(QString("no matching row in bench JSON (%1 rows)").arg(rows.size()));
}

} // namespace

QByteArray logOfRun(const RunRecord& record) {
    return readFile(record.outputDirectory + "/stdout.log").value_or(QByteArray()) +
           readFile(record.outputDirectory + "/stderr.log").value_or(QByteArray());
}

KernelRows::KernelRows(const std::vector<KernelEntry>& entries) : m_entries(entries), m_rows(entries.size()) {
    for (const KernelEntry& entry : entries)
        m_indexOf.insert(entry.workloadId(), m_indexOf.size());
}

QString KernelRows::gpuNumber(const QString& device) const {
    const auto found = std::ranges::find(m_devices, device, &DeviceInfo::id);
    if (found == m_devices.end() || !found->isGpu())
        return device;
    return QString::number(std::ranges::count(m_devices.begin(), found, found->vendor, &DeviceInfo::vendor));
}

Json KernelRows::add(const RunRecord& record) {
    const KernelEntry& entry = entryOf(record.workload);
    Json row{{"kernel", entry.kernel},
             {"config", entry.config},
             {"gpu", gpuNumber(record.observed.device)},
             {"device", record.observed.device},
             {"started_at", isoTime(record.started)}};
    row.update(outcomeOf(record, entry));
    if (record.isVoided())
        row["intruder_pids"] = record.observed.intruderPids;
    row.update({{"finished_at", isoTime(record.started + record.wallSeconds)},
                {"attempt", record.slot.attempt + 1}});
    if (record.slot.pair == 0)
        m_rows[m_indexOf[record.workload]] = row;
    return row;
}

std::optional<Json> KernelRows::stable(const Summary& summary) const {
    Json rows = m_rows;
    bool measuredAgain = false;
    for (const auto& workload : summary.workloads) {
        Json& row = rows[m_indexOf[workload->id]];
        for (const Finding& finding : workload->caveats) {
            if (finding.code == FindingCode::RepeatsFailed)
                row["restable_error"] = wordingOf(finding).explanation.english();
        }
        if (workload->pairs == 1 && workload->stopReason == StopReason::Failure)
            row["restable_error"] = wordingOf(workload->reasons.front()).explanation.english();
        measuredAgain = measuredAgain || workload->firstRepeat > 0 || row.contains("restable_error");
        if (workload->firstRepeat == 0)
            continue;
        row["restable_reps"] = workload->pairs - workload->firstRepeat;
        const QString prefix = entryOf(workload->id).name() + '/';
        for (const MetricResult& metric : workload->metrics) {
            if (metric.key.caseName.startsWith(prefix))
                row["impls"][metric.key.caseName.mid(prefix.size()).toStdString()] =
                    orNull(metric.median[Arm::Current]);
        }
    }
    return measuredAgain ? std::optional(rows) : std::nullopt;
}

} // namespace pairbench
