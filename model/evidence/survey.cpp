#include "model/evidence/survey.h"

#include "model/devices/device_monitor.h"
#include "model/devices/discovery.h"
#include "model/devices/idle_gate.h"
#include "model/devices/masks.h"
#include "model/devices/pinning.h"

namespace pairbench {
namespace {

void adviseOnSettings(const SystemState& system, std::vector<Advice>& advice) {
    if (!system.governor.isEmpty() && system.governor != "performance")
        advice.push_back(
            {"governor",
             Text::tr("The CPU's governor is %1, so its clock follows the load.").with(system.governor),
             Text::tr("Run: sudo cpupower frequency-set -g performance")});
    if (system.boost == true)
        advice.push_back({"boost", Text::tr("CPU boost is on, so the clock depends on the temperature."),
                          Text::tr("For changes under about 2%, turn it off in the firmware or under "
                                   "/sys/devices/system/cpu.")});
    if (system.onBattery)
        advice.push_back({"battery", Text::tr("The machine runs on its battery, which lowers power limits."),
                          Text::tr("Plug it in.")});
    if (system.virtualMachine)
        advice.push_back({"virtual_machine",
                          Text::tr("This is a virtual machine; its neighbours cannot be seen."),
                          Text::tr("Measure its noise with: pairbench run PLAN --same-build")});
    if (system.container)
        advice.push_back(
            {"container",
             Text::tr("This is a container, so processes outside it cannot be seen or told from ours."),
             Text::tr("Start it with the host's process namespace, as with --pid=host.")});
}

void adviseOnUsers(const DeviceInfo& device, const DeviceSample& sample, std::vector<Advice>& advice) {
    const Tolerance tolerance;
    std::vector<DeviceClient> strangers = sample.clients;
    std::erase_if(strangers,
                  [&](const DeviceClient& client) { return client.isSelf || !tolerance.disturbs(client); });
    const SensorReading& busy = sample[Sensor::Busy];
    IdleGate gate(device, tolerance);
    gate.add(sample);
    if (!strangers.empty())
        advice.push_back({"strangers",
                          Text::tr("%1 is in use by %2.").with(device.label(), describeClients(strangers)),
                          Text::tr("End that work, or wait for it.")});
    else if (device.isGpu() && busy && !gate.looksIdle())
        advice.push_back(
            {"busy",
             Text::tr("%1 is %2% busy, and no process that can be seen accounts for that.")
                 .with(device.label(), qRound(*busy)),
             Text::tr("Look for other users' jobs. If the sensor is stuck, set attest_idle in the plan.")});
    else if (!busy && (busy.error() == Gap::Unsupported || busy.error() == Gap::Denied))
        advice.push_back(
            {"unreadable",
             Text::tr("The load of %1 cannot be read (%2), so no run on it is known to be clean.")
                 .with(device.label(), gapText(busy.error())),
             Text::tr("Reserve it. Runs wait for the processes that it lists.")});
    else if (!busy && busy.error() != Gap::Asleep)
        advice.push_back(
            {"unreadable",
             Text::tr("The load of %1 cannot be read (%2), so it never counts as idle.")
                 .with(device.label(), gapText(busy.error())),
             Text::tr("Check its driver and your permissions, or set attest_idle in the plan.")});
}

void adviseOnDevice(const SystemState& system, const DeviceInfo& device, const DeviceSample& sample,
                    std::vector<Advice>& advice) {
    adviseOnUsers(device, sample, advice);
    if (sample.throttle() == Throttle::Thermal)
        advice.push_back({"throttled",
                          Text::tr("%1 is being throttled by heat or its power supply.").with(device.label()),
                          Text::tr("Check its fans, airflow and power cables.")});
    if (device.drivesDisplay)
        advice.push_back({"display", Text::tr("%1 also draws the screen.").with(device.label()),
                          Text::tr("Close browsers and videos, or use a GPU with no monitor.")});
    if (device.isGpu() && sample.visibility == Visibility::OwnUser && !system.container)
        advice.push_back({"hidden_users",
                          Text::tr("Other users' work on %1 cannot be seen.").with(device.label()),
                          Text::tr("Reserve the GPU, or run Pairbench as root.")});
    if (sample[Sensor::MemoryPressure].value_or(0) >= 1)
        advice.push_back({"memory_pressure", Text::tr("Processes are stalling for lack of memory."),
                          Text::tr("Free memory before you measure.")});
}

} // namespace

std::vector<Advice> adviseOn(const SystemState& system, const std::vector<DeviceSample>& samples,
                             const Environment& environment) {
    std::vector<Advice> advice;
    for (size_t index = 0; index < samples.size(); ++index)
        adviseOnDevice(system, system.devices[index], samples[index], advice);
    for (const auto& [vendor, variable] : applyMasks(system.devices, environment).unresolved)
        advice.push_back(
            {"mask",
             Text::tr("%1 cannot be traced to a physical GPU, so runs are not pinned.").with(variable),
             Text::tr("Unset it and use the plan's device key, or name the GPU by its UUID.")});
    const VulkanChoice vulkan = findVulkanChoice(environment);
    for (const DeviceInfo& device : system.devices) {
        const Text doubt = device.isGpu() && system.devices.size() > 2
                               ? GpuPin(device, system.devices, vulkan).vulkanDoubt()
                               : Text();
        if (!doubt.isEmpty() && std::ranges::count(advice, "vulkan", &Advice::code) == 0)
            advice.push_back(
                {"vulkan", doubt,
                 Text::tr("For Vulkan workloads, install a recent Mesa, or choose the GPU in the program.")});
    }
    adviseOnSettings(system, advice);
    return advice;
}

Survey surveyMachine(const Machine& machine, const Environment& environment) {
    const Discovered found = discoverDevices(machine);
    Survey survey{readSystemState(machine, infoOf(found.devices)), snapshotOf(found.devices)};
    for (const Text& note : found.notes)
        survey.advice.push_back(
            {"discovery", note, Text::tr("Check the driver, and your access to its device files.")});
    std::ranges::move(adviseOn(survey.system, survey.samples, environment),
                      std::back_inserter(survey.advice));
    return survey;
}

} // namespace pairbench
