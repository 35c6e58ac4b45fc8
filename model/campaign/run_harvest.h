#pragma once

#include "model/core/run_record.h"
#include "model/evidence/identity.h"
#include "model/plan/plan.h"
#include "model/plan/secrets.h"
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
    /// The report that the run wrote, or `standardOutput` when the workload names none.
    Result<QString> freshReport(const QString& standardOutput) const;

private:
    QStringList m_paths;
    std::vector<std::optional<FileStamp>> m_before;
};

/// What the workload's reader finds; nothing for `wall`. The JSON that it came across goes into the record.
Result<Reading> readOutput(const Workload& workload, const ReportWatch& report, const QString& standardOutput,
                           RunRecord& record);

/// Notes how each output that differs from its namesake in `firstFolder` stands to the tolerance.
void applyTolerance(const Tolerances& tolerance, const QString& firstFolder, BuildIdentifier& hashes,
                    RunRecord& record);

/// Rewrites the logs in a folder that hold a secret.
Result<void> scrubLogs(const QString& folder, const Secrets& secrets);
void scrubRecord(RunRecord& record, const Secrets& secrets);

std::vector<Measurement> resourceMeasurements(const LaunchResult& launch, bool wallIsMain);

/// Hashes the files in a run's folder that match `outputs`, apart from logs and the report.
Result<OutputFiles> hashOutputs(const Workload& workload, const QString& folder, const QStringList& reports,
                                const std::stop_token& stop);

} // namespace pairbench
