#pragma once

#include "model/core/observation.h"
#include "model/devices/tolerance.h"

#include <deque>
#include <set>

namespace pairbench {

/// Says whether others leave a device alone, from three samples in a row since our own last work. A sleeping
/// GPU is idle, one without a load sensor goes by its list of processes, and one whose sensor fails is not
/// idle.
class IdleGate {
public:
    IdleGate(DeviceInfo device, Tolerance tolerance) : m_device(std::move(device)), m_tolerance(tolerance) {}

    void add(const DeviceSample& sample, int launcher = 0);
    /// A process of ours has ended. Its load may linger in the driver's average.
    void noteOwnWork(double until);

    const DeviceSample& latest() const { return m_recent.back(); }
    bool looksIdle() const { return m_looksIdle; }
    bool hasStranger() const { return m_hasStranger; }
    bool isOpen() const;
    /// The device's load without what is known to be ours.
    std::optional<double> othersLoad() const;
    /// The steady load of a desktop's programs, by pid.
    std::map<int, double> background() const;

    /// Whether all that keeps it shut are processes that may be idle, for all that the driver tells.
    bool isShutByPresence() const { return m_isShutByPresence; }
    /// Stops waiting for those.
    void toleratePresent();

    IdleCheck check(double waitSeconds) const;
    /// Why it is still shut, naming those who use the device where they can be seen.
    Text obstacle() const;

private:
    /// With their mean load of the last second.
    std::vector<DeviceClient> others() const;
    bool isOursLingering() const;

    DeviceInfo m_device;
    Tolerance m_tolerance;
    int m_launcher = 0;
    std::deque<DeviceSample> m_recent{DeviceSample(Gap::Starting)};
    double m_ownWorkUntil = -1e9;
    int m_idleSamples = 0;
    bool m_looksIdle = false;
    bool m_hasStranger = false;
    bool m_isShutByPresence = false;
    std::set<int> m_tolerated;
    Text m_obstacle;
};

} // namespace pairbench
