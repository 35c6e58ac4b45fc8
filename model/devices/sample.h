#pragma once

#include "model/core/names.h"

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
enum class Gap { Unsupported, Asleep, Denied, Failed, Implausible, Blocked, Gone, Starting };

constexpr auto namesOf(Gap) {
    return std::array{"unsupported", "asleep",  "denied", "failed",
                      "implausible", "blocked", "gone",   "starting"};
}

using SensorReading = std::expected<double, Gap>;

/// The values of Sensor::Throttle. A power cap is a GPU's normal state under load; heat is not.
enum class Throttle { None, Power, Thermal };

constexpr auto namesOf(Throttle) {
    return std::array{"none", "power", "thermal"};
}

inline SensorReading readingOf(Throttle throttle) {
    return static_cast<double>(throttle);
}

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

    QString device;
    double time = 0; // seconds since 1970, when the reading began
    std::vector<DeviceClient> clients;
    Visibility visibility = Visibility::None;

private:
    std::array<SensorReading, allSensors.size()> m_readings;
};

} // namespace pairbench
