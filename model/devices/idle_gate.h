#pragma once

#include "model/core/observation.h"
#include "model/devices/device.h"

namespace pairbench {

/// How much use by others a device may show.
struct Tolerance {
    std::optional<double> idlePercent; // empty: 10, or more on a GPU that draws the screen
    double strangerPercent = 10;

    /// Whether a client that is not ours computes enough to disturb a run.
    bool disturbs(const DeviceClient& client) const;
    double idleThreshold(const DeviceInfo& device, const DeviceSample& sample) const;
    /// `launcher` is the pid that our own workloads descend from.
    bool isIdle(const DeviceInfo& device, const DeviceSample& sample, int launcher) const;
};

/// Counts idle samples in a row. An unreadable sensor is not idle; a sleeping GPU is.
class IdleGate {
public:
    IdleGate(DeviceInfo device, Tolerance tolerance, int launcher)
        : m_device(std::move(device)), m_tolerance(tolerance), m_launcher(launcher) {}

    void add(const DeviceSample& sample);
    bool isOpen() const { return m_check.idle; }
    IdleCheck check(double waitSeconds) const;
    /// Why it is still shut, naming those who use the device where they can be seen.
    Text obstacle() const;

private:
    DeviceInfo m_device;
    Tolerance m_tolerance;
    int m_launcher;
    IdleCheck m_check;
    DeviceSample m_lastNotIdle{Gap::Blocked};
};

/// "python (pid 12) at 80%, …", busiest first.
Text describeClients(std::vector<DeviceClient> clients);

Text gapText(Gap gap);

} // namespace pairbench
