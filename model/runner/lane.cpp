#include "model/runner/lane.h"

#include "model/devices/device_monitor.h"

#include <cmath>

namespace pairbench {

namespace {

constexpr double samplePatienceSeconds = 0.5;
constexpr double newsPatienceSeconds = 2;
constexpr double lanePollSeconds = 0.25;
// Without a gate, one short burst by a stranger would use up every retry at once.
constexpr double pauseAfterVoidSeconds = 2;
constexpr double steadyTemperatureSeconds = 2;
constexpr double enoughCooling = 10; // in °C

} // namespace

Lane::Lane(Setup setup)
    : m_setup(std::move(setup)),
      m_watch(m_setup.device, m_setup.standIn, {m_setup.policy.idlePercent, m_setup.policy.strangerPercent}) {
}

bool Lane::gates() const {
    return policy().waitForIdle.value_or(device().isGpu() && !m_watch.isStoodInFor()) && !policy().attestIdle;
}

void Lane::addSample(DeviceSample sample) {
    for (DeviceClient& client : sample.clients)
        client.launcher = m_adopted.contains(client.launcher) ? launcherPid() : client.launcher;
    m_watch.add(std::move(sample), launcherPid());
    if (m_running && m_running->voidsWhenDisturbed() && m_running->judged().giveUpIfLost(m_expectedSeconds))
        m_setup.executor->stopRun();
    m_wakeup.notify();
}

void Lane::interrupt() {
    m_setup.executor->stopRun();
    m_wakeup.notify();
}

QCoro::Task<> Lane::waitOutStrangers() {
    const double since = m_setup.clock.now();
    IdleGate& gate = m_watch.gate();
    Waiting wait(
        m_setup.waits,
        {.patienceSeconds = std::min(policy().idleTimeoutSeconds, pauseAfterVoidSeconds), .givesUp = false});
    const auto what = [&] { return Text::tr("Waiting for %1: %2.").with(device().label(), gate.obstacle()); };
    while ((gate.latest().time < since || gate.hasStranger()) && wait.goesOn(what))
        co_await m_wakeup.wait(lanePollSeconds);
}

QCoro::Task<Lane::GateResult> Lane::passGate(GateTerms terms) {
    GateResult result;
    const Stopwatch waited;
    if (policy().attestIdle)
        result.check = IdleCheck{.attested = true};
    if (!gates()) {
        if (terms.followsVoidedRun &&
            policy().retryDisturbed.value_or(device().isGpu() && !m_watch.isStoodInFor()))
            co_await waitOutStrangers();
        result.seconds = waited.seconds();
        co_return result;
    }

    IdleGate& gate = m_watch.gate();
    const double timeout = policy().idleTimeoutSeconds;
    const int laterTries =
        policy().retryWithheld && !gate.isShutByPresence() ? policy().retries - terms.earlierTries : 0;
    Waiting wait(m_setup.waits,
                 {timeout, laterTries * timeout, !gate.isShutByPresence(), true, terms.earlierTries > 0});
    const auto what = [&] { return Text::tr("Waiting for %1: %2.").with(device().label(), gate.obstacle()); };
    const auto isOpen = [&] {
        return gate.isOpen() && m_setup.clock.now() - gate.latest().time < samplePatienceSeconds;
    };
    while (!isOpen() && !m_setup.stop.stop_requested()) {
        // However short the timeout, a device that keeps reading idle gets its three samples.
        const bool isSettling = gate.looksIdle() && wait.seconds() < samplePatienceSeconds;
        result.isStillDue = isSettling || terms.isStillDue();
        if (!isSettling && (!result.isStillDue || m_isWaitSkipped || !wait.goesOn(what)))
            break;
        if (device().isGpu() && (gate.looksIdle() || wait.seconds() < samplePeriodSeconds))
            m_setup.hurrySample();
        co_await m_wakeup.wait(lanePollSeconds);
    }
    m_isWaitSkipped = (m_isWaitSkipped || wait.wasSkipped()) && !isOpen();
    result.seconds = waited.seconds();
    result.check = gate.check(result.seconds);
    result.check->idle = isOpen();
    if (gate.isShutByPresence() && result.isStillDue)
        gate.toleratePresent();
    else if (!result.check->idle && !m_isWaitSkipped)
        result.obstacle = gate.obstacle();
    co_return result;
}

QCoro::Task<> Lane::coolDown() {
    const auto temperature = [this] { return m_watch.latest()[Sensor::Temperature]; };
    const double hot = temperature().value_or(0);
    double lowest = hot;
    Stopwatch steady;
    Waiting wait(m_setup.waits, {.patienceSeconds = policy().idleTimeoutSeconds, .givesUp = false});
    const auto what = [&] {
        return temperature() ? Text::tr("Waiting for %1 to cool down: it is at %2 °C.")
                                   .with(device().label(), qRound(*temperature()))
                             : Text::tr("Waiting for %1 to cool down.").with(device().label());
    };
    while (wait.goesOn(what) && !m_setup.stop.stop_requested()) {
        co_await m_wakeup.wait(lanePollSeconds);
        const bool isSlowed = m_watch.latest().throttle() == Throttle::Thermal;
        if (isSlowed || temperature().value_or(lowest) <= lowest - 1) {
            lowest = std::min(lowest, temperature().value_or(lowest));
            steady.restart();
        }
        if (!isSlowed && (steady.seconds() >= steadyTemperatureSeconds || hot - lowest >= enoughCooling))
            break;
    }
}

QCoro::Task<Result<LaunchResult>> Lane::runUntimed(LaunchRequest request) {
    if (m_setup.stop.stop_requested())
        co_return LaunchResult{LaunchResult::Outcome::Stopped};
    auto running = runRegardless(std::move(request));
    co_return co_await running;
}

QCoro::Task<Result<LaunchResult>> Lane::runRegardless(LaunchRequest request) {
    auto running = m_setup.executor->run(std::move(request));
    Result<LaunchResult> launch = co_await running;
    noteOwnWork();
    co_return launch;
}

QCoro::Task<Result<Lane::WatchedRun>> Lane::runWatched(LaunchRequest request, RunTerms terms) {
    const double requested = m_setup.clock.now();
    const std::shared_ptr<RunEvidence> evidence = m_watch.beginRun(
        requested, launcherPid(), terms.reach, terms.doubt.isEmpty() ? m_setup.doubt : terms.doubt);
    evidence->idleCheck = terms.idleCheck;
    evidence->retriesDisturbed = m_isWaitSkipped ? false : policy().retryDisturbed;
    m_expectedSeconds = terms.expectedSeconds;
    m_running = evidence;
    auto running = runUntimed(std::move(request));
    const Result<LaunchResult> launch = co_await running;
    m_running.reset();
    if (!launch)
        co_return std::unexpected(launch.error());

    // By the launcher's clock: another lane may have kept this thread from hearing of the end.
    const double started = launch->startedAt ? m_setup.clock.at(*launch->startedAt) : requested;
    const Span span{started, std::min(started + std::max(launch->wallMs / 1000, 1e-6), m_setup.clock.now())};
    evidence->onDevice.end(span);
    if (evidence->onStandIn)
        evidence->onStandIn->end(span);
    // The next sample still speaks of this run. The CPU's samples look back far enough to do without it,
    // which keeps a comparison of quick commands quick.
    for (const Stopwatch waited; device().isGpu() && !evidence->onDevice.hasSampleAfterEnd() &&
                                 waited.seconds() < samplePatienceSeconds &&
                                 !m_setup.stop.stop_requested();) {
        m_setup.hurrySample();
        co_await m_wakeup.wait(lanePollSeconds);
    }
    m_watch.noteUse(evidence->onStandIn && evidence->onDevice.usedDevice());
    co_return WatchedRun{*launch, evidence};
}

QCoro::Task<> Lane::awaitNews(std::shared_ptr<RunEvidence> evidence) {
    for (const Stopwatch waited; evidence->onDevice.awaitsNewsOfOthers() &&
                                 waited.seconds() < newsPatienceSeconds && !m_setup.stop.stop_requested();)
        co_await m_wakeup.wait(lanePollSeconds);
}

} // namespace pairbench
