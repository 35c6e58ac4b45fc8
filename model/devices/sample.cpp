#include "model/devices/sample.h"

namespace pairbench {

void DeviceSample::discardImplausible() {
    constexpr std::array<double, allSensors.size()> highest{100,    0x1p50, 200, 10'000, 20'000,
                                                            40'000, 1e15,   3,   100,    1e6};
    for (const Sensor sensor : allSensors) {
        SensorReading& reading = (*this)[sensor];
        const double lowest = sensor == Sensor::Temperature ? -60 : 0;
        if (reading && !(*reading >= lowest && *reading <= highest[static_cast<size_t>(sensor)]))
            reading = std::unexpected(Gap::Implausible);
    }
}

std::optional<Throttle> DeviceSample::throttle() const {
    const SensorReading& reading = (*this)[Sensor::Throttle];
    return reading ? std::optional(static_cast<Throttle>(static_cast<int>(*reading))) : std::nullopt;
}

std::optional<double> DeviceSample::othersBusyPercent() const {
    double others = 0;
    for (const DeviceClient& client : clients) {
        if (client.identified && client.launcher == 0 && client.service == Service::None)
            others += client.busyPercent.value_or(0);
    }
    return others > 0 ? std::optional(std::min(others, 100.0)) : std::nullopt;
}

} // namespace pairbench
