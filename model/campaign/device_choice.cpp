#include "model/campaign/device_choice.h"

#include "model/devices/discovery.h"
#include "model/devices/masks.h"

namespace pairbench {
namespace {

using Gpus = std::vector<DeviceInfo>;

Result<Gpus> namedGpus(const QStringList& names, const Gpus& devices, const Gpus& allowed) {
    Gpus named;
    for (const QString& name : names) {
        const auto isNamed = [&](const DeviceInfo& device) { return namesDevice(name, device); };
        const auto found = std::ranges::find_if(allowed, isNamed);
        if (found == allowed.end() && std::ranges::any_of(devices, [&](const DeviceInfo& device) {
                return device.isGpu() && isNamed(device);
            }))
            return failure(
                Text::tr("“%1” is hidden by a GPU mask in the environment, which Pairbench only ever narrows")
                    .with(name));
        if (found == allowed.end()) {
            QStringList known{"auto", "cpu", "pool"};
            for (const DeviceInfo& gpu : allowed)
                known << gpu.id;
            return failure(Text::tr("there is no device “%1”; the choices are %2")
                               .with(excerpt(name), known.join(", ")));
        }
        if (std::ranges::none_of(named, isNamed))
            named.push_back(*found);
    }
    return named;
}

// Built-in graphics beside a real card is nobody's benchmark device.
Gpus usableGpus(Gpus gpus) {
    if (!std::ranges::all_of(gpus, &DeviceInfo::integrated))
        std::erase_if(gpus, [](const DeviceInfo& gpu) { return gpu.integrated; });
    std::ranges::stable_sort(gpus, {}, &DeviceInfo::drivesDisplay);
    return gpus;
}

// A plan's own mask would win over the pin, and Pairbench would then watch the wrong GPU.
Result<void> checkPlanLeavesMasks(const Plan& plan, const Gpus& gpus) {
    for (const DeviceInfo& gpu : gpus) {
        for (const QString& variable : maskVariables(gpu.vendor)) {
            for (const Workload& workload : plan.workloads) {
                if (std::ranges::any_of(plan.arms, [&](const Arm& arm) {
                        return workload.arms[arm].environment.contains(variable);
                    }))
                    return failure(
                        Text::tr(
                            "“%1” changes %2, which Pairbench sets to pin a run to its GPU; choose the GPU "
                            "with “device”, or add “pin: false”")
                            .with(workload.id, variable));
            }
        }
    }
    return {};
}

// Taking another device would answer a question that nobody asked.
Result<void> checkDrivers(const Discovered& found, const QStringList& wanted, const Environment& inherited) {
    const Gpus devices = infoOf(found.devices);
    const bool hasAllItNames = std::ranges::all_of(wanted, [&](const QString& name) {
        return std::ranges::any_of(devices,
                                   [&](const DeviceInfo& device) { return namesDevice(name, device); });
    });
    for (const auto& [vendor, fault] : found.failures) {
        if (!hasAllItNames && !hidesAllOf(vendor, inherited))
            return failure(Text::tr("%1 Repair the driver (after an upgrade, restart the machine), or name "
                                    "the device to use, such as “device: cpu”")
                               .with(fault));
    }
    return {};
}

void addPins(DeviceChoice& choice, const Gpus& devices, const Environment& inherited) {
    const VulkanChoice vulkan = findVulkanChoice(inherited);
    for (const DeviceInfo& gpu : choice.candidates) {
        if (choice.unplaced.contains(gpu.vendor))
            continue;
        const Text doubt = choice.pins.try_emplace(gpu.id, gpu, devices, vulkan).first->second.vulkanDoubt();
        if (!doubt.isEmpty() && std::ranges::count(choice.notes, doubt.english(), &Text::english) == 0)
            choice.notes.push_back(doubt);
    }
}

// Any of these shows that the plan is about the GPU.
bool leavesGpuOpen(const Plan& plan) {
    const DevicePolicy& policy = plan.device;
    return policy.devices.front() == "auto" && !policy.waitForIdle && !policy.idlePercent &&
           !policy.attestIdle && policy.probe.isEmpty() && plan.manifestFile.isEmpty();
}

Result<DeviceChoice> choose(const Plan& plan, const Discovered& found, const Environment& inherited) {
    const QStringList& wanted = plan.device.devices;
    PAIRBENCH_TRY(checkDrivers(found, wanted, inherited));
    const Gpus devices = infoOf(found.devices);
    const MaskedGpus masked = applyMasks(devices, inherited);
    const bool isAuto = wanted.front() == "auto";
    const bool isPool = wanted.front() == "pool";
    if (wanted.front() == cpuDeviceId || (isAuto && masked.allowed.empty()))
        return DeviceChoice{{devices.back()}};
    if (isPool && masked.allowed.empty())
        return failure(
            Text::tr("there is no usable GPU for a pool; see “pairbench doctor”, or set “device: cpu”"));

    const Result<Gpus> gpus =
        isAuto || isPool ? usableGpus(masked.allowed) : namedGpus(wanted, devices, masked.allowed);
    PAIRBENCH_TRY(gpus);
    DeviceChoice choice{*gpus, !isAuto && gpus->size() > 1};
    for (const auto& [vendor, variable] : masked.unresolved) {
        if (std::ranges::count(*gpus, vendor, &DeviceInfo::vendor) == 0)
            continue;
        choice.unplaced.insert(vendor);
        choice.parallel = false;
        choice.notes.push_back(
            Text::tr("%1 cannot be traced to a physical GPU, so it is left as it is: runs are not pinned, "
                     "and go one at a time.")
                .with(variable));
    }
    if (choice.parallel && !plan.device.pin)
        return failure(
            Text::tr("workloads that run side by side must be pinned to their GPUs; remove “pin: false”"));
    if (plan.device.pin) {
        PAIRBENCH_TRY(checkPlanLeavesMasks(plan, *gpus));
        addPins(choice, devices, inherited);
    }
    if (gpus->front().integrated && leavesGpuOpen(plan))
        choice.standIn = devices.back();
    return choice;
}

} // namespace

Result<DeviceChoice> chooseDevices(const Plan& plan, const Discovered& found, const Environment& inherited) {
    Result<DeviceChoice> choice = choose(plan, found, inherited);
    if (!choice)
        choice.error() = {choice.error().message, plan.file, plan.device.line, "device"};
    return choice;
}

} // namespace pairbench
