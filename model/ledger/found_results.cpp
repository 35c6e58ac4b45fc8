#include "model/ledger/found_results.h"

#include "model/plan/plan.h"
#include "model/readers/tool_reader.h"
#include "model/sweep/snapshot.h"

#include <QDateTime>

namespace pairbench {
namespace {

constexpr size_t maxImportedCases = 200'000;

// A run cannot hold a key twice, and no row may be lost.
void numberRepeatedCases(ToolResults& results) {
    QHash<QString, int> seen;
    for (const Omission& omission : results.omissions) {
        if (omission.kind == Omission::Kind::Repeated)
            seen.insert(omission.caseName, 0);
    }
    for (ToolCase& known : results.cases) {
        if (const auto count = seen.find(known.name); count != seen.end())
            known.name += " #" + QString::number(++*count);
    }
}

} // namespace

RunRecord foreignRecord(const QString& workload, const RunSlot& slot, const QString& path) {
    RunRecord record{{}, workload, slot, {path}};
    record.observed.device = "unrecorded";
    record.observed.contentionDetail = "the results were imported";
    return record;
}

double timeOfResults(const QString& stated, const QString& path) {
    const QDateTime moment = QDateTime::fromString(stated, Qt::ISODateWithMs);
    return static_cast<double>(
        (moment.isValid() ? moment : QFileInfo(path).lastModified()).toSecsSinceEpoch());
}

Result<FoundResults> findInFiles(const QString& path, const QStringList& files, const FileReading& how) {
    FoundResults found{path,
                       {{"name", QFileInfo(path).fileName()}},
                       {foreignRecord(importedWorkload, {0, Arm::Current}, path)}};
    RunRecord& record = found.records.front();
    for (const QString& file : files) {
        Result<ToolResults> results = readResultFile(file, how);
        PAIRBENCH_TRY(results);
        if (results->cases.empty() && files.size() == 1)
            return failure(describeOmission(results->omissions.front()), file);
        if (results->cases.size() > maxImportedCases)
            return failure(
                Text::tr("there are more than the limit of %1 cases for one campaign").with(maxImportedCases),
                file);
        numberRepeatedCases(*results);
        std::ranges::move(measurementsOf(*results), std::back_inserter(record.measurements));
        std::ranges::move(results->omissions, std::back_inserter(record.omissions));
        found.system = toJsonObject(results->context);
        found.measured = std::max(found.measured, timeOfResults(results->measuredAt, file));
        found.plan["workloads"] = {{{"id", importedWorkload},
                                    {"command", {"imported"}},
                                    {"reader", results->format->name},
                                    {"role", nameOf(Role::Info)}}};
        if (!how.table.valueColumns.isEmpty())
            found.plan["workloads"][0]["value_columns"] = toJsonArray(how.table.valueColumns);
    }
    return found;
}

} // namespace pairbench
