#pragma once

#include "model/campaign/run_setup.h"
#include "model/runner/case_choice.h"
#include "model/runner/lane.h"
#include "model/runner/run_context.h"
#include "model/runner/run_logs.h"
#include "model/runner/stage.h"

namespace pairbench {

/// One run on its way through the steps, each of which does nothing once the record is no longer valid.
/// Whatever the workload does ends up in the record; a step's problem means that Pairbench itself cannot go
/// on.
struct RunExecution {
    /// For a run that is only profiled: nothing is read or checked, and it has a server of its own.
    struct Profiling {
        QString folder;
        QStringList tool; // stands before the build's command
        double slowdown = 1;
    };
    /// What the runs before it mean for this one.
    struct Terms {
        Lane::GateTerms gate;
        double expectedSeconds = 0;
        bool isVoidedByHeat = false;
        Text doubt;
        std::optional<Profiling> profiling{};
    };

    RunExecution(RunContext& context, Lane& lane, const LiveLogs& live, Stage& stage,
                 const Workload& workload, const RunSlot& slot, const CaseChoice& cases, Terms terms);

    RunSetup setupFor(const Arm& arm, const RunValues& filled) const;

    RunValues valuesFor(const Arm& arm, const QString& runFolder) const;
    void end(Ending ending, int code, const Text& error);
    /// Puts the profiler, or Valgrind, before the arm's build.
    void instrument(LaunchRequest& request) const;

    RunContext& context;
    Lane& lane;
    const LiveLogs& live;
    Stage& stage;
    const Workload& workload;
    const Invocation& invocation;
    RunSlot slot;
    const CaseChoice& cases;
    Terms terms;
    QString folder;
    RunValues values;
    RunSetup setup;
    RunRecord record;
    RunLogs logs;
    std::shared_ptr<RunEvidence> watched;
    std::optional<LaunchResult> launch;
    double waitedSeconds = 0;
    std::optional<qint64> serverSince;  // as ForeignWatch counts
    std::optional<qint64> suspectSince; // when it may have used files that are not its arm's
};

/// From `setup` to `check`.
QCoro::Task<Result<RunRecord>> execute(RunExecution* run);

} // namespace pairbench
