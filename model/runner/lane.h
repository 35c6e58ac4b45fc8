#pragma once

#include "model/core/clock.h"
#include "model/devices/run_watch.h"
#include "model/plan/plan.h"
#include "model/process/environment.h"
#include "model/process/launcher.h"

#include <stop_token>

namespace pairbench {

/// One device with a launcher of its own. It runs one process at a time, and watches the device meanwhile.
class Lane {
public:
    struct Setup {
        DeviceInfo device;
        DevicePolicy policy;
        Environment environment; // pinned to the device
        bool placed = true;
        std::shared_ptr<Executor> executor;
        CampaignClock clock;
        std::stop_token stop;
    };

    struct GateResult {
        std::optional<IdleCheck> check; // empty when the gate is off
        std::optional<Text> obstacle{}; // why the run must be withheld
    };

    struct WatchedRun {
        LaunchResult launch;
        Observation observed;
        std::vector<Measurement> sampled;
    };

    explicit Lane(Setup setup);

    const DeviceInfo& device() const { return m_setup.device; }
    const Environment& environment() const { return m_setup.environment; }
    bool retriesDisturbed() const { return m_setup.policy.retryDisturbed.value_or(device().isGpu()); }

    void addSample(const DeviceSample& sample);
    /// Whether it has been sampled long enough to say who uses it.
    bool isWarm() const { return m_samples >= 2; }
    /// By the latest sample; always true when the gate is off.
    bool looksIdle() const;

    Result<void> startLauncher() { return m_setup.executor->start(); }
    /// Ends the current process or wait, after the stop token was set.
    void interrupt();

    QCoro::Task<GateResult> passGate(bool afterVoidedRun);
    QCoro::Task<Result<LaunchResult>> runUntimed(LaunchRequest request);
    /// Ends the run early when it is disturbed and would be repeated anyway.
    QCoro::Task<Result<WatchedRun>> runWatched(LaunchRequest request, bool wrapped);

private:
    bool gates() const {
        return m_setup.policy.waitForIdle.value_or(device().isGpu()) && !m_setup.policy.attestIdle;
    }
    Tolerance tolerance() const { return {m_setup.policy.idlePercent, m_setup.policy.strangerPercent}; }
    int launcherPid() const { return static_cast<int>(m_setup.executor->processId()); }
    QCoro::Task<> waitForFreshSample();

    Setup m_setup;

    Wakeup m_wakeup;
    DeviceSample m_latest{Gap::Starting};
    int m_samples = 0;
    double m_listeningSince = 0; // older samples say nothing about the wait or the run at hand
    std::optional<IdleGate> m_gate;
    std::optional<RunWatch> m_watch;
};

} // namespace pairbench
