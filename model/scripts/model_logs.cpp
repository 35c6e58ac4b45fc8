#include "model/scripts/model_logs.h"

#include "model/core/hashing.h"
#include "model/formats/json_file.h"
#include "model/ledger/found_results.h"
#include "model/plan/placeholders.h"
#include "model/readers/tool_reader.h"

#include <QDir>
#include <QRegularExpression>

namespace pairbench {
namespace {

QString safeBackend(QString name) {
    return name.replace('.', '_').replace('-', '_');
}

RunRecord recordOfLog(const ModelTest& test, const QString& path) {
    RunRecord record = foreignRecord(test.workloadId(), {0, Arm::Current}, path);
    const Result<ToolResults> results = readResultFile(path, {"llama-bench"});
    if (const QByteArray tail = readFileTail(path, 1024); isFailedModelLog(tail)) {
        record.exitCode = 1;
        record.error = "its log says " + failedModelLogMark;
    } else if (!results || results->cases.empty()) {
        record.ending = Ending::NoMeasurement;
        record.exitCode = runCode::noMeasurement;
        record.error =
            (results ? describeOmission(results->omissions.front()) : results.error().message).english();
    } else {
        record.measurements = measurementsOf(*results);
        record.omissions = results->omissions;
    }
    return record;
}

} // namespace

QString workloadIdFor(const QString& text) {
    static const QRegularExpression foreign("[^A-Za-z0-9_-]|^[_-]");
    constexpr int longestStem = 150;
    const QString stem = QString(text).replace(foreign, "_").left(longestStem);
    if (stem == text)
        return text;
    return (stem.startsWith('_') ? "x" : "") + stem + '-' + sha256(text.toUtf8()).left(6);
}

QString ModelTest::logName() const {
    return model + "__" + safeBackend(backend) + (longContext ? "__fa1__longctx32768.log" : "__fa1.log");
}

QString ModelTest::workloadId() const {
    return workloadIdFor(model + "__" + safeBackend(backend) + (longContext ? "__longctx" : ""));
}

bool isFailedModelLog(const QByteArray& log) {
    return log.trimmed().endsWith(failedModelLogMark);
}

std::optional<FoundResults> findModelLogs(const QString& folder) {
    static const QRegularExpression logName(R"(\A(.+)__(.+?)__fa1(__longctx32768)?\.log\z)");
    FoundResults found{
        folder, {{"name", "models"}, {"defaults", {{"command", {"imported"}}, {"reader", "llama-bench"}}}}};
    for (const QFileInfo& log : QDir(folder).entryInfoList({"*.log"}, QDir::Files, QDir::Name)) {
        const QRegularExpressionMatch name = logName.match(log.fileName());
        if (!name.hasMatch())
            continue;
        const ModelTest test{name.captured(1), name.captured(2), name.hasCaptured(3)};
        found.plan["workloads"].push_back(
            {{"id", test.workloadId()},
             {"grid",
              {{"row", Placeholders::escape(test.model)}, {"column", Placeholders::escape(test.backend)}}}});
        found.records.push_back(recordOfLog(test, log.filePath()));
        found.measured = std::max(found.measured, timeOfResults({}, log.filePath()));
    }
    found.system = loadUserJson(folder + "/system-state.json").value_or(Json());
    return found.records.empty() ? std::nullopt : std::optional(found);
}

} // namespace pairbench
