#include "model/report/device_wording.h"

#include "model/devices/sensor_files.h"
#include "model/devices/tolerance.h"
#include "model/report/formats.h"

namespace pairbench {
namespace {

Text onOrOff(std::optional<bool> state) {
    return !state ? Text() : *state ? Text::tr("on") : Text::tr("off");
}

Text knownReading(Sensor sensor, std::optional<double> value) {
    return value ? readingText(sensor, *value) : Text();
}

std::vector<Fact> known(std::vector<Fact> facts) {
    std::erase_if(facts, [](const Fact& fact) { return fact.value.isEmpty(); });
    return facts;
}

Json deviceJson(const DeviceInfo& device, const DeviceSample& sample) {
    Json json = toJson(device);
    Json unavailable = Json::object();
    for (const Sensor sensor : allSensors) {
        const std::string name = nameOf(sensor).toStdString();
        json[name] = sensor == Sensor::Throttle && sample.throttle() ? Json(nameOf(*sample.throttle()))
                                                                     : orNull(valueOf(sample[sensor]));
        if (!sample[sensor])
            unavailable[name] = nameOf(sample[sensor].error());
    }
    json["energy_covers"] = orNull(sample.energyScope);
    json["unavailable"] = unavailable;
    json["clients"] = Json::array();
    for (const DeviceClient& client : sample.clients)
        json["clients"].push_back({{"pid", client.pid},
                                   {"name", orNull(client.name)},
                                   {"busy_percent", orNull(client.busyPercent)},
                                   {"memory_bytes", orNull(client.memoryBytes)}});
    json["all_clients_visible"] = sample.visibility == Visibility::All;
    return json;
}

} // namespace

Text sensorName(Sensor sensor) {
    const std::array names{Text::tr("Busy"),           Text::tr("Memory"),     Text::tr("Temperature"),
                           Text::tr("Power"),          Text::tr("Clock"),      Text::tr("Memory clock"),
                           Text::tr("Energy"),         Text::tr("Throttling"), Text::tr("Memory pressure"),
                           Text::tr("Other processes")};
    return names.at(static_cast<size_t>(sensor));
}

Text readingText(Sensor sensor, const SensorReading& reading) {
    if (!reading)
        return gapText(reading.error());
    if (sensor == Sensor::Memory)
        return formatValue(*reading, "bytes", *reading);
    if (sensor == Sensor::Throttle)
        return std::array{Text::tr("none"), Text::tr("power cap"), Text::tr("temperature limit"),
                          Text::tr("heat or brake")}
            .at(static_cast<size_t>(*reading));
    if (sensor == Sensor::OtherCpu)
        return Text::tr("%1% of a core").with(qRound(*reading));
    constexpr std::array units{"%", "", " °C", " W", " MHz", " MHz", " J", "", "%"};
    return QString::number(*reading, 'f', 0) + units.at(static_cast<size_t>(sensor));
}

std::vector<Fact> systemFacts(const SystemState& system) {
    return known(
        {{Text::tr("Host"), system.hostname},
         {Text::tr("System"), system.operatingSystem},
         {Text::tr("Kernel"), system.kernel},
         {Text::tr("Logical CPUs"), system.logicalCpus},
         {Text::tr("Governor"), system.governor.isEmpty() ? gapText(Gap::Unsupported) : system.governor},
         {Text::tr("Boost"), onOrOff(system.boost)}});
}

std::vector<Fact> deviceFacts(const DeviceInfo& device) {
    return known({{Text::tr("UUID"), device.uuid},
                  {Text::tr("Driver"), (device.driver + ' ' + device.driverVersion).trimmed()},
                  {Text::tr("Firmware"), device.firmware},
                  {Text::tr("Total memory"), knownReading(Sensor::Memory, device.memoryBytes)},
                  {Text::tr("Power limit"), knownReading(Sensor::Power, device.powerLimitWatts)}});
}

std::vector<Sensor> shownSensors(const DeviceInfo& device) {
    std::vector<Sensor> sensors{Sensor::Busy, Sensor::Memory, Sensor::Temperature, Sensor::Power,
                                Sensor::Clock};
    if (device.isGpu())
        sensors.insert(sensors.end(), {Sensor::MemoryClock, Sensor::Throttle});
    else
        sensors.insert(sensors.end(), {Sensor::MemoryPressure, Sensor::OtherCpu});
    return sensors;
}

Text adviceHeadline(const Survey& survey) {
    return survey.advice.empty() ? Text::tr("Nothing that Pairbench can see would disturb a measurement.")
                                 : Text::tr("These could disturb a measurement:");
}

Json devicesJson(const Survey& survey) {
    Json list = Json::array();
    for (size_t index = 0; index < survey.samples.size(); ++index)
        list.push_back(deviceJson(survey.system.devices[index], survey.samples[index]));
    return list;
}

Json toJson(const Survey& survey) {
    Json findings = Json::array();
    for (const Advice& advice : survey.advice)
        findings.push_back(
            {{"code", advice.code}, {"text", advice.finding.english()}, {"remedy", advice.remedy.english()}});
    return {{"system", toJson(survey.system)}, {"devices", devicesJson(survey)}, {"findings", findings}};
}

} // namespace pairbench
