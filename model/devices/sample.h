#pragma once

#include "model/core/names.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <expected>
#include <vector>

namespace pairbench {

enum class Sensor {
    Busy,
    Memory,
    Temperature,
    Power,
    Clock,
    MemoryClock,
    Energy,
    Throttle,
    MemoryPressure,
    OtherCpu
};

constexpr auto namesOf(Sensor) {
    return std::array{"busy_percent",     "memory_used_bytes", "temperature_celsius",
                      "power_watts",      "clock_mhz",         "memory_clock_mhz",
                      "energy_joules",    "throttle",          "memory_pressure_percent",
                      "other_cpu_percent"};
}

constexpr std::array allSensors{
    Sensor::Busy,        Sensor::Memory, Sensor::Temperature, Sensor::Power,          Sensor::Clock,
    Sensor::MemoryClock, Sensor::Energy, Sensor::Throttle,    Sensor::MemoryPressure, Sensor::OtherCpu};

/// Why there is no reading. It never becomes a zero.
enum class Gap { Unsupported, Asleep, Denied, Failed, Implausible, Blocked, Gone, Starting, Resting };

constexpr auto namesOf(Gap) {
    return std::array{"unsupported", "asleep", "denied",   "failed", "implausible",
                      "blocked",     "gone",   "starting", "resting"};
}

using SensorReading = std::expected<double, Gap>;

/// The values of Sensor::Throttle. A power cap, and a driver that holds its temperature limit, are a GPU's
/// normal states under load.
enum class Throttle { None, Power, Warm, Thermal };
constexpr auto namesOf(Throttle) {
    return std::array{"none", "power", "warm", "thermal"};
}

inline SensorReading readingOf(Throttle throttle) {
    return static_cast<double>(throttle);
}

/// A stretch of time, in seconds since 1970.
struct Span {
    double from = 0;
    double to = 0;

    double seconds() const { return to - from; }
    double overlapWith(const Span& other) const {
        return std::max(std::min(to, other.to) - std::max(from, other.from), 0.0);
    }
};

/// Load whose time the driver tells.
struct DatedLoad {
    Span span;
    double percent = 0;
};

/// Whether a process outside the workload's tree does its work.
enum class Service { None, Named, Shared };

/// A process that uses a device.
struct DeviceClient {
    int pid = 0;
    QString name{};
    bool identified = false;  // the pid is known to mean this process
    int launcher = 0;         // the child of this Pairbench that it descends from, if any
    bool drawsScreen = false; // a display server or compositor, or Pairbench itself
    bool isSelf = false;
    std::optional<double> busyPercent{};
    std::optional<double> memoryBytes{};
    std::optional<DatedLoad> news{}; // in just one sample; `busyPercent` may stand for several
    bool isAttached = true;          // else it has left, and only its load is still reported
    Service service = Service::None;
    QStringList parts{}; // of a divided GPU, those that it uses; empty when that is not known

    QString label() const { return (name + " (pid " + QString::number(pid) + ')').trimmed(); }
};

/// How much of a device's users a sample's list covers.
enum class Visibility { None, OwnUser, All };

struct DeviceSample {
    explicit DeviceSample(Gap gap = Gap::Unsupported) { m_readings.fill(std::unexpected(gap)); }

    SensorReading& operator[](Sensor sensor) { return m_readings[static_cast<size_t>(sensor)]; }
    const SensorReading& operator[](Sensor sensor) const { return m_readings[static_cast<size_t>(sensor)]; }

    /// Turns what no sensor can truly read into gaps.
    void discardImplausible();
    std::optional<Throttle> throttle() const;
    /// The load of programs that are known not to be ours; empty when there is none.
    std::optional<double> othersBusyPercent() const;

    QString device;
    double time = 0; // seconds since 1970, when the reading began
    std::vector<DeviceClient> clients;
    Visibility visibility = Visibility::None;
    double lagSeconds = 0;        // the driver averages over up to this long, and reports afterwards
    double unreportedSeconds = 0; // how far back from `time` the clients' load is still to come
    QString energyScope;          // "card" or "package"; empty when the sensor does not say

private:
    std::array<SensorReading, allSensors.size()> m_readings;
};

} // namespace pairbench
