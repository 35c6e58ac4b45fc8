#include "model/runner/lane_pool.h"

#include "model/campaign/launch_wording.h"
#include "model/devices/device_lock.h"
#include "model/devices/device_monitor.h"
#include "model/ledger/masking.h"
#include "model/process/program_search.h"
#include "model/runner/run_context.h"
#include "model/store/running_campaigns.h"

namespace pairbench {
namespace {

constexpr double pollSeconds = 0.25;
constexpr double warmUpSeconds = 1.5; // a sensor that blocks never warms up

} // namespace

LanePool::LanePool(RunContext& context)
    : m_context(context),
      m_campaign(context.campaign),
      m_workbench(context.workbench),
      m_events(context.events),
      m_stop(context.stop) {
    const DeviceChoice& choice = m_campaign.ready.choice;
    for (const DeviceInfo& device : choice.candidates) {
        const auto pin = choice.pins.find(device.id);
        const bool mayStray = choice.unplaced.contains(device.vendor) && choice.candidates.size() > 1;
        m_entries.emplace_back(Lane::Setup{
            device, choice.standIn, m_campaign.ledger.plan().device,
            pin == choice.pins.end() ? nullptr : &pin->second,
            mayStray
                ? Text::tr(
                      "an inherited GPU mask could not be resolved, so the run may have used another GPU")
                : Text(),
            m_workbench.newExecutor(), [this, id = device.id] { m_monitor->hurry(id); }, context.waits,
            context.clock, m_stop});
    }
}

void LanePool::addSample(const DeviceSample& sample) {
    for (Entry& entry : m_entries) {
        if (entry.lane.device().id == sample.device ||
            (m_campaign.ready.choice.standIn && sample.device == cpuDeviceId))
            entry.lane.addSample(sample);
    }
    m_wakeup.notify();
}

void LanePool::interrupt() {
    for (Entry& entry : m_entries)
        entry.lane.interrupt();
    m_wakeup.notify();
}

bool LanePool::isAnyInUse() const {
    return std::ranges::any_of(m_entries, &Entry::inUse);
}

Result<LanePool::Entry*> LanePool::claimFree(bool insistOnIdle) {
    for (Entry& entry : m_entries) {
        if (entry.inUse || entry.excluded || (insistOnIdle && !entry.lane.looksIdle()))
            continue;
        if (entry.lane.device().isGpu() && !entry.lock) {
            Result<std::optional<FileDescriptor>> lock =
                tryLockDevice(m_workbench.lockFolder, entry.lane.device());
            PAIRBENCH_TRY(lock);
            entry.lock = std::move(*lock);
            if (!entry.lock && !m_ignoresLocks)
                continue;
        }
        return &entry;
    }
    return nullptr;
}

Text LanePool::describeObstacles() {
    constexpr size_t mostNamed = 3;
    std::vector<Text> parts;
    for (Entry& entry : m_entries) {
        if (entry.excluded || parts.size() == mostNamed)
            continue;
        const DeviceInfo& device = entry.lane.device();
        const Result<std::optional<FileDescriptor>> lock =
            entry.lock ? failure({}) : tryLockDevice(m_workbench.lockFolder, device);
        const Text holder =
            lock && !*lock ? Text::tr("it is locked by %1")
                                 .with(describeHolders(deviceLockHolders(m_workbench.lockFolder, device)))
                           : Text();
        parts.push_back(
            Text::join({device.label(),
                        Text::join({holder, entry.lane.looksIdle() ? Text() : entry.lane.obstacle()}, "; ")},
                       ": "));
    }
    return Text::tr("Waiting for a GPU. %1.").with(Text::join(parts, ". "));
}

QCoro::Task<Result<std::optional<Text>>> LanePool::probe(Lane* lane) {
    const Plan& plan = m_campaign.plan;
    Environment environment = m_workbench.environment;
    const Boundary boundary(plan.device.probe);
    const QStringList pinned =
        lane->pin() ? lane->pin()->applyTo(environment, boundary.isContainer()) : QStringList();
    const Result<QString> program =
        findProgram(plan.device.probe.front(), plan.folder, plan.folder, environment);
    const Result<void> folder =
        program ? makeFolder(m_campaign.folder.probes()) : std::unexpected(program.error());
    if (!folder)
        co_return std::unexpected(folder.error());
    const QString logs = m_campaign.folder.probes() + '/' + lane->device().id;
    const LaunchRequest request{*program,
                                boundary.carrying(pinned, environment),
                                environment.entries(),
                                plan.folder,
                                logs + ".stdout.log",
                                logs + ".stderr.log",
                                plan.device.probeTimeoutSeconds,
                                mebibyte};
    const Result<LaunchResult> result = co_await lane->runUntimed(request);
    if (!result)
        co_return std::unexpected(result.error());
    for (const QString& log : {request.stdoutPath, request.stderrPath}) {
        if (const Result<void> masked = maskFile(log, m_campaign.secrets); !masked)
            co_return std::unexpected(masked.error());
    }
    co_return result->succeeded() ? std::nullopt : std::optional(describeFailure(*result, request));
}

QCoro::Task<Result<void>> LanePool::makeReady(Entry* entry) {
    const DeviceInfo& device = entry->lane.device();
    if (Result<void> started = entry->lane.startLauncher(); !started)
        co_return started;
    if (device.isGpu() && !m_campaign.ledger.plan().device.probe.isEmpty()) {
        const Result<std::optional<Text>> fault = co_await probe(&entry->lane);
        if (!fault)
            co_return std::unexpected(fault.error());
        entry->excluded = fault->has_value();
        emit m_events.probed(device.id, fault->value_or(Text()));
        if (entry->excluded && !m_stop.stop_requested())
            emit m_events.notice(
                Text::tr("%1 is left out, because its probe failed: %2.").with(device.label(), **fault));
    }
    entry->ready = !entry->excluded;
    if (entry->excluded) {
        entry->lock.reset();
        co_return Result<void>();
    }
    const bool hasGpu = m_campaign.ready.found.devices.size() > 1;
    const std::optional<DeviceInfo>& standIn = m_campaign.ready.choice.standIn;
    emit m_events.notice(
        standIn ? Text::tr("Running on %1, or on %2 if the workload uses it.")
                      .with(standIn->label(), device.label())
        : !device.parts.empty()
            ? Text::tr("Running on a part of %1; its sensors cover the whole card.").with(device.label())
        : hasGpu ? Text::tr("Running on %1.").with(device.label())
                 : Text::tr("Running on %1; no GPU was found.").with(device.label()));
    // One device serves the whole campaign, so that its workloads can be compared with each other.
    for (Entry& other : m_entries)
        other.excluded = other.excluded || (&other != entry && !m_campaign.ready.choice.parallel);
    co_return Result<void>();
}

QCoro::Task<Result<LanePool::Lease>> LanePool::acquire() {
    const Stopwatch sinceCall;
    const DevicePolicy& policy = m_campaign.ledger.plan().device;
    std::optional<Waiting> wait;
    bool insistsOnIdle = true;
    while (!m_stop.stop_requested()) {
        const auto usable = std::ranges::count(m_entries, false, &Entry::excluded);
        if (usable == 0)
            co_return failure(Text::tr("every GPU failed its probe; the logs are in this folder"),
                              m_campaign.folder.probes());

        const bool warm =
            sinceCall.seconds() > warmUpSeconds || std::ranges::all_of(m_entries, [](const Entry& entry) {
                return entry.excluded || entry.lane.isWarm();
            });
        const Result<Entry*> claimed = warm ? claimFree(insistsOnIdle && usable > 1) : nullptr;
        if (!claimed)
            co_return std::unexpected(claimed.error());
        Entry* entry = *claimed;
        if (!entry) {
            // With one device, or with none idle for too long, the gate takes over. A lock is waited for
            // without end.
            const bool isLimited = insistsOnIdle && usable > 1;
            if (isAnyInUse() || !warm) {
                wait.reset();
            } else if (!wait) {
                wait.emplace(
                    m_context.waits,
                    Waiting::Terms{isLimited ? std::optional(std::max(policy.idleTimeoutSeconds, pollSeconds))
                                             : std::nullopt,
                                   policy.idleTimeoutSeconds *
                                       (policy.retryWithheld ? policy.retries + 1 : 1)});
            } else if (!wait->goesOn([this] { return describeObstacles(); })) {
                if (wait->wasSkipped()) {
                    m_ignoresLocks = !isLimited;
                    std::ranges::for_each(m_entries, [](Entry& any) { any.lane.skipWait(); });
                }
                insistsOnIdle = false;
                wait.reset();
            }
            co_await m_wakeup.wait(pollSeconds);
            continue;
        }
        wait.reset();
        if (!entry->ready) {
            const Result<void> made = co_await makeReady(entry);
            if (!made)
                co_return std::unexpected(made.error());
        }
        entry->inUse = entry->ready;
        if (entry->inUse)
            co_return Lease{&entry->lane};
    }
    co_return Lease();
}

void LanePool::release(Lane& lane, bool stayedBusy) {
    Entry& entry = *std::ranges::find(m_entries, &lane, [](Entry& known) { return &known.lane; });
    entry.inUse = false;
    entry.excluded = stayedBusy;
    if (m_campaign.ready.choice.parallel)
        entry.lock.reset();
    m_wakeup.notify();
}

} // namespace pairbench
