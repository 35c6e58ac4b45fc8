#include "model/evidence/system_record.h"

#include "model/core/numbers.h"

namespace pairbench {
namespace {

// Other tools write these files too, so a value of another type is no fault.
QString factOf(const Json& object, const char* key) {
    return plainText(memberOf(object, key));
}

DeviceInfo deviceFrom(const Json& json, bool isGpu) {
    return {.id = isGpu ? factOf(json, "id") : cpuDeviceId,
            .vendor = isGpu ? fromName<Vendor>(factOf(json, "vendor")).value_or(Vendor::Amd) : Vendor::Host,
            .name = factOf(json, "name"),
            .uuid = factOf(json, "uuid"),
            .driver = factOf(json, "driver"),
            .driverVersion = factOf(json, "driver_version"),
            .firmware = factOf(json, "firmware"),
            .memoryBytes = parseNumber(factOf(json, "memory_total_bytes")),
            .powerLimitWatts = parseNumber(factOf(json, "power_limit_watts")),
            .integrated = memberOf(json, "integrated") == true,
            .drivesDisplay = memberOf(json, "drives_display") == true};
}

SystemState stateFrom(const Json& json) {
    const Json& boost = memberOf(json, "boost");
    SystemState state{factOf(json, "hostname"),
                      factOf(json, "os"),
                      factOf(json, "kernel"),
                      factOf(json, "logical_cpus").toInt(),
                      factOf(json, "governor"),
                      boost.is_boolean() ? std::optional(boost == true) : std::nullopt,
                      memberOf(json, "on_battery") == true,
                      memberOf(json, "virtual_machine") == true,
                      memberOf(json, "container") == true};
    for (const Json& gpu : memberOf(json, "gpus"))
        state.devices.push_back(deviceFrom(gpu, true));
    state.devices.push_back(deviceFrom(memberOf(json, "cpu"), false));
    return state;
}

void flatten(const Json& value, const QString& name, std::map<QString, QString>& facts) {
    if (value.is_primitive() && !value.is_null())
        facts[name] = plainText(value);
    if (!value.is_structured())
        return;
    for (const auto& [key, child] : value.items())
        flatten(child, QString(name + ' ' + QString::fromStdString(key)).trimmed(), facts);
}

} // namespace

SystemRecord::SystemRecord(const Json& stored)
    : m_content(stored.is_null() ? nullptr
                                 : std::make_shared<const Content>(Content{stored, stateFrom(stored)})) {}

const SystemRecord::Content& SystemRecord::content() const {
    static const Content none{{}, stateFrom({})};
    return m_content ? *m_content : none;
}

const DeviceInfo& SystemRecord::device(const QString& id) const {
    const auto found = std::ranges::find(state().devices, id, &DeviceInfo::id);
    return found == state().devices.end() ? processor() : *found;
}

std::map<QString, QString> SystemRecord::facts() const {
    std::map<QString, QString> all;
    flatten(content().stored, {}, all);
    return all;
}

} // namespace pairbench
