#pragma once

#include "model/devices/device.h"

namespace pairbench {

/// How much use by others a device may show.
struct Tolerance {
    static constexpr double usualStrangerPercent = 10;

    std::optional<double> idlePercent; // empty: 10, or more on a GPU that draws the screen
    double strangerPercent = usualStrangerPercent;

    /// The load from which a client that is not ours disturbs a run.
    double limitFor(const DeviceClient& client) const;
    bool disturbs(const DeviceClient& client) const { return client.busyPercent >= limitFor(client); }
    double idleThreshold(const DeviceInfo& device, const DeviceSample& sample) const;
    /// On a desktop, a steady load within the idle threshold is part of the machine, unless the plan has
    /// limits of its own.
    bool allowsBackground(const DeviceInfo& device, const DeviceSample& sample) const;
};

/// `launcher` is the pid that our own workloads descend from.
inline bool descendsFrom(const DeviceClient& client, int launcher) {
    return launcher != 0 && client.launcher == launcher;
}

/// "python (pid 12) at 80%, …", busiest first.
Text describeClients(std::vector<DeviceClient> clients);
Text gapText(Gap gap);

} // namespace pairbench
