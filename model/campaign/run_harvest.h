#pragma once

#include "model/core/run_record.h"
#include "model/evidence/identity.h"
#include "model/plan/plan.h"
#include "model/process/launcher.h"
#include "model/readers/reader.h"

#include <stop_token>

namespace pairbench {

// What is gathered after a run has ended.

/// The places where a report may appear, as they were before the run, so that an old one is never read.
class ReportWatch {
public:
    explicit ReportWatch(const QStringList& paths);

    const QStringList& paths() const { return m_paths; }
    /// The report that the run wrote; empty when the workload names none.
    Result<QString> freshReport() const;

private:
    QStringList m_paths;
    std::vector<std::optional<FileStamp>> m_before;
};

/// What the workload's reader finds; nothing for `wall`. The JSON that it came across goes into the record.
Result<Reading> readOutput(const Workload& workload, const ReportWatch& report, const QByteArray& printed,
                           RunRecord& record);

std::vector<Measurement> resourceMeasurements(const LaunchResult& launch, bool wallIsMain);

/// Hashes the files in a run's folder that match `outputs`, apart from logs and the report.
Result<OutputFiles> hashOutputs(const Workload& workload, const QString& folder, const QStringList& reports,
                                const std::stop_token& stop);

} // namespace pairbench
