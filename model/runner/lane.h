#pragma once

#include "model/campaign/waiting.h"
#include "model/devices/pinning.h"
#include "model/plan/plan.h"
#include "model/process/launcher.h"
#include "model/runner/device_watch.h"

#include <set>

namespace pairbench {

/// One device with a launcher of its own. It runs one process at a time, and watches the device meanwhile.
class Lane {
public:
    struct Setup {
        DeviceInfo device;
        std::optional<DeviceInfo> standIn;
        DevicePolicy policy;
        const GpuPin* pin = nullptr;
        Text doubt; // what keeps every run from being clean
        std::shared_ptr<Executor> executor;
        std::function<void()> hurrySample;
        WaitBoard& waits;
        CampaignClock clock;
        std::stop_token stop;
    };
    struct GateTerms {
        bool followsVoidedRun = false;
        int earlierTries = 0;             // that were withheld
        std::function<bool()> isStillDue; // is asked during a wait, which ends when the run is not
    };
    struct GateResult {
        std::optional<IdleCheck> check; // empty when the gate is off
        std::optional<Text> obstacle{}; // why the run must be withheld
        double seconds = 0;
        bool isStillDue = true;
    };
    struct RunTerms {
        Reach reach = Reach::OwnTree;
        std::optional<IdleCheck> idleCheck;
        double expectedSeconds = 0;
        Text doubt;
    };
    struct WatchedRun {
        LaunchResult launch;
        std::shared_ptr<RunEvidence> evidence;
    };

    explicit Lane(Setup setup);

    const DeviceInfo& device() const { return m_setup.device; }
    const GpuPin* pin() const { return m_setup.pin; }
    const DevicePolicy& policy() const { return m_setup.policy; }

    void addSample(DeviceSample sample);
    bool isWarm() const { return m_watch.isWarm(); }
    /// By the latest sample; always true when the gate is off.
    bool looksIdle() { return !gates() || m_watch.gate().looksIdle(); }
    Text obstacle() { return m_watch.gate().obstacle(); }
    /// Runs neither wait for strangers nor are voided for them, until the device has been seen idle.
    void skipWait() { m_isWaitSkipped = true; }

    Result<void> startLauncher() { return m_setup.executor->start(); }
    void beginWorkload() { m_watch.beginWorkload(); }
    /// What this launcher runs, a server, is the lane's own work from now on.
    void adopt(qint64 launcher) { m_adopted.insert(launcher); }
    void noteOwnWork() { m_watch.noteOwnWork(m_setup.clock.now()); }
    /// Ends the current process or wait, after the stop token was set.
    void interrupt();

    QCoro::Task<GateResult> passGate(GateTerms terms);
    /// Until the GPU is no longer slowed, and its temperature has stopped falling.
    QCoro::Task<> coolDown();
    QCoro::Task<Result<LaunchResult>> runUntimed(LaunchRequest request);
    /// The same for what must run even after a stop.
    QCoro::Task<Result<LaunchResult>> runRegardless(LaunchRequest request);
    /// Ends the run early when it is disturbed and would be repeated anyway.
    QCoro::Task<Result<WatchedRun>> runWatched(LaunchRequest request, RunTerms terms);
    /// Waits for the driver's last word on a run, where that could still show a stranger.
    QCoro::Task<> awaitNews(std::shared_ptr<RunEvidence> evidence);

private:
    bool gates() const;
    int launcherPid() const { return static_cast<int>(m_setup.executor->processId()); }
    QCoro::Task<> waitOutStrangers();

    Setup m_setup;
    DeviceWatch m_watch;
    Wakeup m_wakeup;
    std::shared_ptr<RunEvidence> m_running;
    double m_expectedSeconds = 0;
    bool m_isWaitSkipped = false;
    std::set<qint64> m_adopted;
};

} // namespace pairbench
