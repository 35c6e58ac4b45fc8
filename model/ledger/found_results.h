#pragma once

#include "model/core/run_record.h"
#include "model/formats/tool_output.h"

#include <QFileInfo>

namespace pairbench {

/// Another tool's results in the shape of a campaign: a plan that describes them, and their runs.
struct FoundResults {
    QString path;
    Json plan;
    std::vector<RunRecord> records{};
    Json system{};
    double measured = 0; // seconds since 1970
};

/// A run that Pairbench did not watch.
RunRecord foreignRecord(const QString& workload, const RunSlot& slot, const QString& path);

/// The time that a file states, else the time at which it was written.
double timeOfResults(const QString& stated, const QString& path);

/// One result file; for several, the cases of all of them.
Result<FoundResults> findInFiles(const QString& path, const QStringList& files, const FileReading& how);

/// The logs that `models` or its script left in a folder. Empty when there are none.
std::optional<FoundResults> findModelLogs(const QString& folder);

/// The saved output of `executables` or its script. Empty when the file is something else.
std::optional<FoundResults> findExecutablesOutput(const QString& path);

} // namespace pairbench
