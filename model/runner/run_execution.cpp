#include "model/runner/run_execution.h"

#include "model/core/file_lock.h"
#include "model/process/equal_start.h"
#include "model/runner/counting.h"
#include "model/runner/service_steps.h"
#include "model/runner/timed_launch.h"
#include "model/runner/untimed_steps.h"
#include "model/store/running_campaigns.h"

#include <QDir>

namespace pairbench {
namespace {

// A warm-up that was killed before it reached the journal has left its folder behind.
QString freshFolder(const QString& wanted) {
    QString folder = wanted;
    for (int extra = 1; QFileInfo::exists(folder); ++extra)
        folder = wanted + '.' + QString::number(extra);
    return folder;
}

// Two runs that write one file would read each other's results, so they take turns.
QCoro::Task<> reserveReport(const RunExecution* run, std::vector<FileDescriptor>* locks) {
    RunContext& context = run->context;
    const QStringList paths = run->setup.reportPaths();
    if (std::ranges::all_of(
            paths, [&](const QString& path) { return path.startsWith(context.campaign.folder.path()); }))
        co_return;
    QString taken;
    const auto what = [&] {
        return Text::tr("Waiting for %1, whose run writes %2.")
            .with(describeHolders(lockHolders(lockFileFor(context.workbench.lockFolder, taken))),
                  context.campaign.secrets.mask(taken));
    };
    Waiting wait(context.waits, {.maySkip = false});
    for (Wakeup timer; wait.goesOn(what); co_await timer.wait(0.02)) {
        taken.clear();
        for (const QString& path : paths) {
            auto lock = tryLock(lockFileFor(context.workbench.lockFolder, path), LockKind::Exclusive);
            if (lock && !*lock)
                taken = path;
            if (lock && *lock)
                locks->push_back(std::move(**lock));
        }
        if (taken.isEmpty())
            break;
        locks->clear();
    }
}

} // namespace

RunExecution::RunExecution(RunContext& context, Lane& lane, const LiveLogs& live, Stage& stage,
                           const Workload& workload, const RunSlot& slot, const CaseChoice& cases,
                           Terms terms)
    : context(context),
      lane(lane),
      live(live),
      stage(stage),
      workload(workload),
      invocation(workload.arms[slot.arm]),
      slot(slot),
      cases(cases),
      terms(std::move(terms)),
      folder(freshFolder(this->terms.profiling ? this->terms.profiling->folder
                                               : context.campaign.folder.run(workload.id, slot))),
      values(valuesFor(slot.arm, folder)),
      setup(setupFor(slot.arm, values)),
      record{context.campaign.ledger.header().id,
             workload.id,
             slot,
             {},
             cases.names,
             setup.workingDirectory(),
             folder},
      logs(folder, context.campaign.secrets) {
    // From the stored plan, which knows where even a short secret stands.
    const Ledger& ledger = context.campaign.ledger;
    const Invocation& stored = ledger.plan().workloads[ledger.indexOf(workload.id)].arms[slot.arm];
    for (const QString& word : setup.fill(stored.wrapper) + setup.fill(stored.command))
        record.command << context.campaign.secrets.mask(word);
    record.consumer = workload.consumer;
    record.observed.device = lane.device().id;
    record.started = context.clock.now();
}

RunSetup RunExecution::setupFor(const Arm& arm, const RunValues& filled) const {
    return {context.campaign.plan, workload, arm, filled, context.workbench.environment, lane.pin()};
}

// Every arm's {output_dir} has the same length.
RunValues RunExecution::valuesFor(const Arm& arm, const QString& runFolder) const {
    qsizetype longest = 0;
    for (const Arm& any : context.campaign.plan.arms)
        longest = std::max(longest, any.name().size());
    return {lengthened(runFolder, longest - arm.name().size()),
            context.campaign.folder.scratch() + '/' + workload.id,
            QString::number(slot.pair),
            cases.filters[arm],
            cases.variable,
            invocation.service ? stage.serverOf(slot.arm).port() : QString()};
}

void RunExecution::instrument(LaunchRequest& request) const {
    constexpr double secondsToSaveProfile = 120;
    request.runUnder(terms.profiling ? terms.profiling->tool : simulatorFor(*this),
                     setup.fill(invocation.buildsCommand()).size());
    if (terms.profiling && invocation.service)
        request.graceSeconds = secondsToSaveProfile;
}

void RunExecution::end(Ending ending, int code, const Text& error) {
    // What a stop cuts short is no fault of the workload.
    const bool cancelled = ending == Ending::Cancelled || context.stop.stop_requested();
    record.ending = cancelled ? Ending::Cancelled : ending;
    record.exitCode = cancelled ? runCode::cancelled : code;
    record.error = (cancelled ? Text::tr("it was stopped") : error).english();
}

QCoro::Task<Result<RunRecord>> execute(RunExecution* run) {
    std::vector<FileDescriptor> reportLocks;
    co_await reserveReport(run, &reportLocks);
    const Stopwatch elapsed;
    const bool usesScratch = run->invocation.usesScratchFolder;
    Result<void> done = makeFolder(run->folder);
    if (done && usesScratch)
        done = makeFolder(run->values.scratchDir);
    // A `prepare` that talks to the server needs it there; any other may put it in place.
    const bool preparesServer = std::ranges::any_of(run->invocation.prepare, &RunText::usesPort);
    const std::array steps{runSetup,
                           preparesServer ? startService : runPrepare,
                           preparesServer ? runPrepare : startService,
                           runTimed,
                           runCheck,
                           endService,
                           settleSuspicion};
    for (const auto step : steps) {
        if (step == endService) { // whatever has happened
            const Result<void> ended = co_await endService(run);
            done = done ? ended : done;
        } else if (done && run->record.isValid())
            done = co_await step(run);
    }
    if (const Result<void> settled = run->logs.settle(); done)
        done = settled;
    if (usesScratch)
        QDir(run->values.scratchDir).removeRecursively();
    if (!done)
        co_return std::unexpected(done.error());
    constexpr double usualGateSeconds = 0.5;
    run->record.elapsedSeconds = elapsed.seconds() - std::max(run->waitedSeconds - usualGateSeconds, 0.0);
    RunContext& context = run->context;
    co_return context.masker.mask(std::move(run->record), run->workload, context.campaign.secrets);
}

} // namespace pairbench
