#include "model/runner/lane.h"

namespace pairbench {
namespace {

constexpr double samplePatienceSeconds = 0.5;
// Without a gate, one short burst by a stranger would use up every retry at once.
constexpr double pauseAfterVoidSeconds = 2;

} // namespace

Lane::Lane(Setup setup) : m_setup(std::move(setup)) {}

void Lane::addSample(const DeviceSample& sample) {
    m_latest = sample;
    ++m_samples;
    if (m_gate && sample.time >= m_listeningSince)
        m_gate->add(sample);
    if (m_watch && sample.time >= m_listeningSince) {
        m_watch->add(sample);
        if (m_watch->isDisturbed() && retriesDisturbed())
            m_setup.executor->stopRun();
    }
    m_wakeup.notify();
}

bool Lane::looksIdle() const {
    return !gates() || tolerance().isIdle(device(), m_latest, launcherPid());
}

void Lane::interrupt() {
    m_setup.executor->stopRun();
    m_wakeup.notify();
}

QCoro::Task<Lane::GateResult> Lane::passGate(bool afterVoidedRun) {
    GateResult result;
    if (m_setup.policy.attestIdle)
        result.check = IdleCheck{.attested = true};
    if (!gates() && !afterVoidedRun)
        co_return result;

    const double timeout = gates() ? m_setup.policy.idleTimeoutSeconds
                                   : std::min(m_setup.policy.idleTimeoutSeconds, pauseAfterVoidSeconds);
    Tolerance allowed = tolerance();
    if (!gates())
        allowed.idlePercent = 100; // only strangers are waited for
    const Stopwatch waited;
    m_listeningSince = m_setup.clock.now();
    m_gate.emplace(device(), allowed, launcherPid());
    // However short the timeout, a device that keeps reading idle gets its three samples.
    const auto hasTime = [&] {
        return waited.seconds() < std::max(timeout, looksIdle() ? samplePatienceSeconds : 0);
    };
    while (!m_gate->isOpen() && hasTime() && !m_setup.stop.stop_requested())
        co_await m_wakeup.wait(samplePatienceSeconds);
    if (gates()) {
        result.check = m_gate->check(waited.seconds());
        if (!m_gate->isOpen())
            result.obstacle = m_gate->obstacle();
    }
    m_gate.reset();
    co_return result;
}

QCoro::Task<Result<LaunchResult>> Lane::runUntimed(LaunchRequest request) {
    if (m_setup.stop.stop_requested())
        co_return LaunchResult{LaunchResult::Outcome::Stopped};
    auto launch = m_setup.executor->run(std::move(request));
    co_return co_await launch;
}

QCoro::Task<> Lane::waitForFreshSample() {
    const double since = m_setup.clock.now();
    while (m_latest.time < since && m_setup.clock.now() - since < samplePatienceSeconds &&
           !m_setup.stop.stop_requested())
        co_await m_wakeup.wait(samplePatienceSeconds);
}

QCoro::Task<Result<Lane::WatchedRun>> Lane::runWatched(LaunchRequest request, bool wrapped) {
    m_listeningSince = m_setup.clock.now();
    m_watch.emplace(RunWatch::Terms{device(), tolerance(), launcherPid(), wrapped, m_setup.placed}, m_latest);
    auto running = runUntimed(std::move(request));
    const Result<LaunchResult> launch = co_await running;
    // The next sample still speaks of this run. The CPU's samples look back far enough to do without it,
    // which keeps a comparison of quick commands quick.
    if (device().isGpu())
        co_await waitForFreshSample();
    const RunWatch watch = *std::exchange(m_watch, std::nullopt);
    if (!launch)
        co_return std::unexpected(launch.error());
    const double seconds = launch->wallMs / 1000;
    co_return WatchedRun{*launch, watch.observation(seconds), watch.sampledMetrics(seconds)};
}

} // namespace pairbench
