#pragma once

#include "model/evidence/survey.h"

namespace pairbench {

Text sensorName(Sensor sensor);

/// With its unit, or the reason why there is none.
Text readingText(Sensor sensor, const SensorReading& reading);

struct Fact {
    Text name;
    Text value;
};

/// What is known, leaving out what is not.
std::vector<Fact> systemFacts(const SystemState& system);
std::vector<Fact> deviceFacts(const DeviceInfo& device);

/// The readings that `devices` and the Devices page show, in order.
std::vector<Sensor> shownSensors(const DeviceInfo& device);

/// What stands above the advice.
Text adviceHeadline(const Survey& survey);

/// For `devices --json` and `doctor --json`.
Json devicesJson(const Survey& survey);
Json toJson(const Survey& survey);

} // namespace pairbench
