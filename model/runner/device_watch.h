#pragma once

#include "model/devices/idle_gate.h"
#include "model/devices/run_watch.h"

namespace pairbench {

/// What is learnt about one run. On built-in graphics that the workload leaves alone, the CPU is what counts.
struct RunEvidence {
    RunWatch onDevice;
    std::optional<RunWatch> onStandIn{};
    std::optional<IdleCheck> idleCheck{};
    std::optional<bool> retriesDisturbed{}; // empty: on a GPU

    RunWatch& judged() { return onStandIn && !onDevice.usedDevice() ? *onStandIn : onDevice; }
    bool voidsWhenDisturbed();
    Observation observation();
};

/// Keeps up with the samples of a lane's device, and hands them to the gate and to the runs that still need
/// them.
class DeviceWatch {
public:
    DeviceWatch(DeviceInfo device, std::optional<DeviceInfo> standIn, Tolerance tolerance);

    void add(DeviceSample sample, int launcher);
    /// Whether it has been sampled long enough to say who uses it.
    bool isWarm() const { return m_samples >= 2; }
    /// Of the GPU, or of the CPU while that stands in for it.
    IdleGate& gate() { return isStoodInFor() ? *m_standInGate : m_gate; }
    const DeviceSample& latest() const { return m_gate.latest(); }
    bool isStoodInFor() const { return m_standIn && !m_expectsUse; }

    void beginWorkload() { m_isUsedByWorkload = false; }
    /// It is kept up to date for as long as the caller holds it.
    std::shared_ptr<RunEvidence> beginRun(double now, int launcher, Reach reach, const Text& doubt);
    void noteUse(bool usedDevice);
    void noteOwnWork(double until) { m_gate.noteOwnWork(until); }

private:
    DeviceInfo m_device;
    std::optional<DeviceInfo> m_standIn;
    Tolerance m_tolerance;
    IdleGate m_gate;
    std::optional<IdleGate> m_standInGate;
    int m_samples = 0;
    bool m_expectsUse = false;
    bool m_isUsedByWorkload = false;
    std::vector<std::weak_ptr<RunEvidence>> m_runs;
};

} // namespace pairbench
