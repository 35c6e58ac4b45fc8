#include "model/runner/lane_pool.h"

#include "model/campaign/launch_wording.h"
#include "model/devices/device_lock.h"
#include "model/devices/discovery.h"
#include "model/devices/pinning.h"
#include "model/ledger/masking.h"
#include "model/process/program_search.h"

namespace pairbench {
namespace {

constexpr double pollSeconds = 0.25;
constexpr double warmUpSeconds = 1.5; // a sensor that blocks never warms up
constexpr double quietWaitSeconds = 1;

} // namespace

LanePool::LanePool(const OpenCampaign& campaign, const Workbench& workbench, CampaignEvents& events,
                   CampaignClock clock, std::stop_token stop)
    : m_campaign(campaign), m_workbench(workbench), m_events(events), m_stop(std::move(stop)) {
    const DevicePolicy& policy = campaign.ledger.plan().device;
    for (const DeviceInfo& device : campaign.ready.choice.candidates) {
        const bool placed = !campaign.ready.choice.unplaced.contains(device.vendor);
        Environment environment = workbench.environment;
        if (device.isGpu() && policy.pin && placed)
            pinToGpu(device, infoOf(campaign.ready.found.devices), environment);
        m_entries.emplace_back(
            Lane::Setup{device, policy, environment, placed || campaign.ready.choice.candidates.size() == 1,
                        workbench.makeExecutor ? workbench.makeExecutor()
                                               : std::make_unique<Launcher>(workbench.launcher),
                        clock, m_stop});
    }
}

void LanePool::addSample(const DeviceSample& sample) {
    for (Entry& entry : m_entries) {
        if (entry.lane.device().id == sample.device)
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
                tryLockDevice(m_workbench.lockFolder, entry.lane.device().id);
            PAIRBENCH_TRY(lock);
            entry.lock = std::move(*lock);
            if (!entry.lock)
                continue;
        }
        return &entry;
    }
    return nullptr;
}

QCoro::Task<Result<std::optional<Text>>> LanePool::probe(Lane* lane) {
    const Plan& plan = m_campaign.plan;
    const Result<QString> program =
        findProgram(plan.device.probe.front(), plan.folder, plan.folder, lane->environment());
    const Result<void> folder =
        program ? makeFolder(m_campaign.folder.probes()) : std::unexpected(program.error());
    if (!folder)
        co_return std::unexpected(folder.error());
    const QString logs = m_campaign.folder.probes() + '/' + lane->device().id;
    const LaunchRequest request{*program,
                                plan.device.probe,
                                lane->environment().entries(),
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
    emit m_events.notice(hasGpu ? Text::tr("Running on %1.").with(device.label())
                                : Text::tr("Running on %1; no GPU was found.").with(device.label()));
    // One device serves the whole campaign, so that its workloads can be compared with each other.
    for (Entry& other : m_entries)
        other.excluded = other.excluded || (&other != entry && !m_campaign.ready.choice.parallel);
    co_return Result<void>();
}

QCoro::Task<Result<LanePool::Lease>> LanePool::acquire() {
    const Stopwatch sinceCall;
    Stopwatch stalled;
    bool announced = false;
    while (!m_stop.stop_requested()) {
        const auto usable = std::ranges::count(m_entries, false, &Entry::excluded);
        if (usable == 0)
            co_return failure(Text::tr("every GPU failed its probe; the logs are in this folder"),
                              m_campaign.folder.probes());
        if (isAnyInUse())
            stalled.restart();

        // With one device, or with none free for too long, the idle gate takes over and names the obstacle.
        const bool insistOnIdle =
            usable > 1 &&
            stalled.seconds() <= std::max(m_campaign.ledger.plan().device.idleTimeoutSeconds, pollSeconds);
        const bool warm =
            sinceCall.seconds() > warmUpSeconds || std::ranges::all_of(m_entries, [](const Entry& entry) {
                return entry.excluded || entry.lane.isWarm();
            });
        const Result<Entry*> claimed = warm ? claimFree(insistOnIdle) : nullptr;
        if (!claimed)
            co_return std::unexpected(claimed.error());
        Entry* entry = *claimed;
        if (!entry) {
            if (stalled.seconds() > quietWaitSeconds && !std::exchange(announced, true))
                emit m_events.notice(
                    Text::tr("Waiting for a GPU that is idle and not locked by another Pairbench."));
            co_await m_wakeup.wait(pollSeconds);
            continue;
        }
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

void LanePool::release(Lane& lane) {
    Entry& entry = *std::ranges::find(m_entries, &lane, [](Entry& known) { return &known.lane; });
    entry.inUse = false;
    if (m_campaign.ready.choice.parallel)
        entry.lock.reset();
    m_wakeup.notify();
}

} // namespace pairbench
