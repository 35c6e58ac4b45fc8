#include "model/evidence/system_state.h"

#include <QSysInfo>
#include <QThread>

namespace pairbench {
namespace {

QString readGovernors(const Machine& machine) {
    const QString policies = machine.sys + "/devices/system/cpu/cpufreq/";
    QStringList governors;
    for (const QString& policy : namesIn(policies, "policy*"))
        governors << machine.text(policies + policy + "/scaling_governor");
    governors.removeAll(QString());
    governors.removeDuplicates();
    return governors.join(", ");
}

std::optional<bool> readBoost(const Machine& machine) {
    if (const QString off = machine.text(machine.sys + "/devices/system/cpu/intel_pstate/no_turbo");
        !off.isEmpty())
        return off == "0";
    const QString on = machine.text(machine.sys + "/devices/system/cpu/cpufreq/boost");
    return on.isEmpty() ? std::nullopt : std::optional(on == "1");
}

bool runsOnBattery(const Machine& machine) {
    const QString supplies = machine.sys + "/class/power_supply/";
    return std::ranges::any_of(namesIn(supplies), [&](const QString& supply) {
        // The scope "Device" is the battery of a mouse or a headset.
        return machine.text(supplies + supply + "/status") == "Discharging" &&
               machine.text(supplies + supply + "/scope") != "Device";
    });
}

} // namespace

SystemState readSystemState(const Machine& machine, std::vector<DeviceInfo> devices) {
    return {machine.text(machine.proc + "/sys/kernel/hostname"),
            QSysInfo::prettyProductName(),
            machine.text(machine.proc + "/sys/kernel/osrelease"),
            QThread::idealThreadCount(),
            readGovernors(machine),
            readBoost(machine),
            runsOnBattery(machine),
            machine.valueIn(machine.proc + "/cpuinfo", "flags").split(' ').contains("hypervisor"),
            !machine.seesHostProcesses(),
            std::move(devices)};
}

Json toJson(const DeviceInfo& device) {
    return {{"id", device.id},
            {"kind", device.isGpu() ? "gpu" : "cpu"},
            {"vendor", nameOf(device.vendor)},
            {"name", device.name},
            {"uuid", orNull(device.uuid)},
            {"driver", orNull(device.driver)},
            {"driver_version", orNull(device.driverVersion)},
            {"firmware", orNull(device.firmware)},
            {"memory_total_bytes", orNull(device.memoryBytes)},
            {"power_limit_watts", orNull(device.powerLimitWatts)},
            {"integrated", device.integrated},
            {"drives_display", device.drivesDisplay}};
}

Json toJson(const SystemState& state) {
    Json json{{"hostname", orNull(state.hostname)}, {"os", state.operatingSystem},
              {"kernel", orNull(state.kernel)},     {"logical_cpus", state.logicalCpus},
              {"governor", orNull(state.governor)}, {"boost", orNull(state.boost)},
              {"on_battery", state.onBattery},      {"virtual_machine", state.virtualMachine},
              {"container", state.container},       {"gpus", Json::array()}};
    for (const DeviceInfo& device : state.devices) {
        if (device.isGpu()) {
            json["gpus"].push_back(toJson(device));
        } else {
            json["cpu"] = toJson(device);
            json["memory_bytes"] = orNull(device.memoryBytes);
        }
    }
    return json;
}

} // namespace pairbench
