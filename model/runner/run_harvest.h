#pragma once

#include "model/core/run_record.h"
#include "model/evidence/identity.h"
#include "model/plan/plan.h"
#include "model/process/launcher.h"
#include "model/readers/reader.h"
#include "model/runner/run_execution.h"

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

/// Puts the measurements, reports and outputs into the record.
QCoro::Task<Result<void>> harvest(RunExecution* run, const LaunchResult* launch, const ReportWatch* report);

} // namespace pairbench
