#include "model/runner/untimed_steps.h"

#include "model/campaign/launch_wording.h"
#include "model/runner/service_steps.h"

#include <QDir>

namespace pairbench {
namespace {

using StepFailure = std::optional<std::pair<LaunchResult::Outcome, Text>>;

// A stop is no failure: it marks the record as cancelled.
QCoro::Task<Result<StepFailure>> runStep(RunExecution* run, const RunTexts* words, const char* name) {
    using enum LaunchResult::Outcome;
    Result<LaunchRequest> request = run->setup.request(run->setup.fill(*words));
    if (!request)
        co_return StepFailure(std::in_place, FailedToStart, request.error().message);
    run->live.attach(*request);
    const Result<LaunchResult> launch = co_await run->lane.runUntimed(*request);
    if (!launch)
        co_return std::unexpected(launch.error());
    if (const Result<void> kept = run->logs.take(*request, QString(name) + '.'); !kept)
        co_return std::unexpected(kept.error());
    if (launch->outcome == Stopped)
        run->end(Ending::Cancelled, runCode::cancelled, {});
    if (launch->succeeded() || launch->outcome == Stopped)
        co_return StepFailure();
    co_return StepFailure(std::in_place, launch->outcome, describeFailure(*launch, *request));
}

} // namespace

QCoro::Task<Result<void>> runSetup(RunExecution* run) {
    if (run->stage.serves(run->slot.arm))
        co_return Result<void>();
    const bool isFirst = !run->stage.isOpen();
    const Stopwatch taken;
    const Text fault = co_await run->stage.close();
    if (!fault.isEmpty()) { // this arm would be measured in the state of another
        run->end(Ending::PrepareFailed, runCode::noMeasurement,
                 Text::tr("the teardown of the arm before it failed: %1").with(fault));
        co_return Result<void>();
    }
    run->stage.open(run->slot.arm);
    if (run->invocation.setup.empty())
        co_return Result<void>();
    const auto failed = co_await runStep(run, &run->invocation.setup, "setup");
    if (!failed)
        co_return std::unexpected(failed.error());
    if (*failed)
        run->end(Ending::PrepareFailed, runCode::noMeasurement,
                 Text::tr("the setup command failed: %1").with((*failed)->second));
    if (!run->record.isValid())
        co_await run->stage.close();
    run->waitedSeconds = isFirst ? taken.seconds() : 0; // a long build must not use up max_seconds
    co_return Result<void>();
}

QCoro::Task<Result<void>> runPrepare(RunExecution* run) {
    if (run->invocation.prepare.empty())
        co_return Result<void>();
    const auto failed = co_await runStep(run, &run->invocation.prepare, "prepare");
    if (!failed)
        co_return std::unexpected(failed.error());
    if (*failed)
        run->end(Ending::PrepareFailed, runCode::noMeasurement,
                 Text::tr("the prepare command failed: %1").with((*failed)->second));
    co_return Result<void>();
}

QCoro::Task<Result<void>> runCheck(RunExecution* run) {
    using enum LaunchResult::Outcome;
    if (run->invocation.check.empty() || run->terms.profiling)
        co_return Result<void>();
    if (Result<void> lent = run->logs.write(RunLogs::Spelling::Raw); !lent) // it may read them
        co_return lent;
    const auto failed = co_await runStep(run, &run->invocation.check, "check");
    if (!failed)
        co_return std::unexpected(failed.error());
    // A check that never gave its answer has not shown the result to be wrong.
    if (*failed && ((*failed)->first == TimedOut || (*failed)->first == FailedToStart))
        run->end(Ending::CheckIncomplete, runCode::noMeasurement,
                 Text::tr("the check gave no answer: %1").with((*failed)->second));
    else if (*failed)
        run->end(Ending::CheckFailed, 0, (*failed)->second);
    if (run->record.isValid() || run->record.ending == Ending::CheckFailed)
        run->record.checkPassed = run->record.isValid();
    co_return Result<void>();
}

QCoro::Task<Result<void>> settleSuspicion(RunExecution* run) {
    if (!run->suspectSince)
        co_return Result<void>();
    RunContext& context = run->context;
    const QString folder = run->live.folder() + "/traced";
    RunValues values = run->values;
    values.outputDir = folder + "/output";
    values.scratchDir = folder + "/scratch";
    Server* server = run->invocation.service ? &run->stage.serverOf(run->slot.arm) : nullptr;
    co_await run->stage.stopServers();
    values.port = server ? server->port() : QString();
    const RunSetup setup = run->setupFor(run->slot.arm, values);
    bool hasRun = makeFolder(values.outputDir) && makeFolder(values.scratchDir);
    if (const Result<LaunchRequest> request = server ? setup.serverRequest() : failure({});
        request && server) {
        auto starting = server->start(serverStartOf(
            *run, values, traced(*request, context.workbench.launcher, folder + "/server-trace")));
        const Result<Text> fault = co_await starting;
        hasRun = hasRun && fault && fault->isEmpty();
    }
    for (const bool isTraced : {false, true}) {
        const QStringList words = isTraced ? setup.commandLine() : setup.fill(run->invocation.prepare);
        Result<LaunchRequest> request = words.isEmpty() || !hasRun ? failure({}) : setup.request(words);
        if (!request)
            continue;
        run->live.attach(*request);
        if (isTraced) {
            request = traced(*request, context.workbench.launcher, folder + "/trace");
            request->input = setup.inputFile();
        }
        const Result<LaunchResult> launch = co_await run->lane.runUntimed(*request);
        if (!launch)
            co_return std::unexpected(launch.error());
        hasRun = launch->succeeded();
    }
    FileTrace trace = takeFileTrace(folder + "/trace");
    if (server && server->isStarted()) {
        RunLogs unkept(folder, context.campaign.secrets);
        const QString prefix;
        co_await server->stop(&unkept, prefix);
        const FileTrace served = takeFileTrace(folder + "/server-trace");
        trace.read += served.read;
        trace.isWhole = trace.isWhole && served.isWhole;
    }
    const bool mayBeInContainer = !run->invocation.wrapper.empty() && (trace.usedServer || trace.wasHindered);
    trace.isWhole = trace.isWhole && hasRun && !mayBeInContainer; // whose reading is not seen
    QDir(folder).removeRecursively();
    if (const std::optional<Text> fault = context.foreign.judge(
            run->workload.id, run->slot.arm, *run->suspectSince, run->setup.sharedOnPurpose(), trace))
        run->end(Ending::ForeignFiles, runCode::noMeasurement, *fault);
    co_return Result<void>();
}

} // namespace pairbench
