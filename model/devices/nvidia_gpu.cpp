#include "model/devices/nvidia_gpu.h"

#include "model/devices/nvidia_clients.h"
#include "model/devices/sensor_files.h"

#include <QFile>

namespace pairbench {

namespace {

constexpr uint64_t slowdownReasons = 0xc8; // hardware slowdown, hardware thermal, power brake
constexpr uint64_t temperatureLimitReason = 0x20;
constexpr uint64_t powerCapReason = 0x4;
constexpr uint32_t graphicsClock = 0;
constexpr uint32_t memoryClock = 2;
constexpr uint32_t dieSensor = 0;
constexpr double restSeconds = 60; // longer than a driver waits before it lets a GPU sleep

struct ListedGpu {
    nvml::Gpu gpu;
    int status = nvml::Success;
    QString address{};
    QString pciIds{};
};

std::expected<std::vector<ListedGpu>, int> listGpus(const std::shared_ptr<const nvml::Library>& library) {
    uint32_t count = 0;
    if (const int status = library->startStatus() == nvml::Success
                               ? library->call("nvmlDeviceGetCount_v2", &count)
                               : library->startStatus();
        status != nvml::Success)
        return std::unexpected(status);
    std::vector<ListedGpu> gpus;
    for (uint32_t index = 0; index < count; ++index) {
        ListedGpu& listed = gpus.emplace_back(nvml::Gpu{library});
        nvml::PciInfo pci{};
        listed.status = library->call("nvmlDeviceGetHandleByIndex_v2", index, &listed.gpu.handle);
        if (listed.status == nvml::Success)
            listed.status = library->call("nvmlDeviceGetPciInfo_v3", listed.gpu.handle, &pci);
        if (listed.status == nvml::Success)
            listed.address = pciAddress(pci.domain, pci.bus, pci.device, 0);
        if (pci.deviceId != 0)
            listed.pciIds = QString::asprintf("%04x:%04x", pci.deviceId & 0xffff, pci.deviceId >> 16);
    }
    return gpus;
}

DeviceInfo describeGpu(const ListedGpu& listed) {
    const nvml::Gpu& gpu = listed.gpu;
    DeviceInfo info{listed.address,
                    Vendor::Nvidia,
                    gpu.text("nvmlDeviceGetName"),
                    gpu.text("nvmlDeviceGetUUID"),
                    "nvidia",
                    gpu.library->text("nvmlSystemGetDriverVersion"),
                    gpu.text("nvmlDeviceGetVbiosVersion")};
    info.memoryBytes = valueOf(gpu.field("nvmlDeviceGetMemoryInfo", &nvml::Memory::total));
    info.powerLimitWatts = valueOf(gpu.number<uint32_t>(1e3, "nvmlDeviceGetEnforcedPowerLimit"));
    info.drivesDisplay = gpu.number<uint32_t>(1, "nvmlDeviceGetDisplayActive").value_or(0) == 1;
    info.pciIds = listed.pciIds;
    for (const nvml::Gpu& instance : gpu.migInstances())
        info.parts.push_back({instance.text("nvmlDeviceGetUUID")});
    return info;
}

SensorReading throttleOf(const nvml::Gpu& gpu) {
    SensorReading reasons = gpu.number<uint64_t>(1, "nvmlDeviceGetCurrentClocksEventReasons");
    if (!reasons)
        reasons = gpu.number<uint64_t>(1, "nvmlDeviceGetCurrentClocksThrottleReasons");
    if (!reasons || *reasons > 0x1p52)
        return reasons;
    const auto bits = static_cast<uint64_t>(*reasons);
    return readingOf(bits & slowdownReasons          ? Throttle::Thermal
                     : bits & temperatureLimitReason ? Throttle::Warm
                     : bits & powerCapReason         ? Throttle::Power
                                                     : Throttle::None);
}

class NvidiaGpu final : public Device {
public:
    NvidiaGpu(DeviceInfo info, const nvml::Gpu& gpu, const std::shared_ptr<ProcessTable>& processes)
        : m_machine(processes->machine()), m_clients(processes) {
        m_info = std::move(info);
        m_maySleep = !m_info.drivesDisplay &&
                     m_machine.text(m_machine.pciFolder(m_info.id) + "/power/control") == "auto";
        hold(gpu);
    }

    DeviceSample sample(double now) override {
        if (m_machine.isAsleep(m_info.id)) {
            if (m_isAside)
                hold({});
            m_restsUntil = 0;
            DeviceSample sample(Gap::Asleep);
            sample.visibility = Visibility::All;
            return sample;
        }
        if (now < m_restsUntil)
            return DeviceSample(Gap::Resting);
        if (!m_gpu.library)
            reopen();
        DeviceSample sample = m_gpu.library ? read(now) : DeviceSample(Gap::Failed);
        // Each query keeps it awake, and so may an open handle.
        if (!m_gpu.library || (m_isAside && m_maySleep && sample[Sensor::Busy] == 0.0)) {
            hold({});
            m_restsUntil = now + restSeconds;
        }
        return sample;
    }

private:
    void hold(const nvml::Gpu& gpu) {
        m_gpu = gpu;
        m_instances = gpu.library ? gpu.migInstances() : std::vector<nvml::Gpu>();
    }

    void reopen() {
        const auto library = nvml::Library::load();
        for (const ListedGpu& listed :
             library ? listGpus(library).value_or(std::vector<ListedGpu>()) : std::vector<ListedGpu>()) {
            if (listed.address == m_info.id)
                hold(listed.gpu);
        }
    }

    DeviceSample read(double now) {
        DeviceSample sample;
        sample[Sensor::Busy] = m_gpu.field("nvmlDeviceGetUtilizationRates", &nvml::Utilization::gpu);
        sample[Sensor::Memory] = m_gpu.field("nvmlDeviceGetMemoryInfo", &nvml::Memory::used);
        sample[Sensor::Temperature] = m_gpu.number<uint32_t>(1, "nvmlDeviceGetTemperature", dieSensor);
        sample[Sensor::Power] = m_gpu.number<uint32_t>(1e3, "nvmlDeviceGetPowerUsage");
        sample[Sensor::Energy] = m_gpu.number<uint64_t>(1e3, "nvmlDeviceGetTotalEnergyConsumption");
        sample[Sensor::Clock] = m_gpu.number<uint32_t>(1, "nvmlDeviceGetClockInfo", graphicsClock);
        sample[Sensor::MemoryClock] = m_gpu.number<uint32_t>(1, "nvmlDeviceGetClockInfo", memoryClock);
        sample[Sensor::Throttle] = throttleOf(m_gpu);
        sample.energyScope = QStringLiteral("card");
        m_clients.sample(m_gpu, m_instances, now, sample);
        return sample;
    }

    Machine m_machine;
    NvidiaClients m_clients;
    nvml::Gpu m_gpu; // without a library while it is let go
    std::vector<nvml::Gpu> m_instances;
    bool m_maySleep = false;
    double m_restsUntil = 0;
};

// The addresses of NVIDIA's display controllers, but for those that another driver has.
QStringList nvidiaCards(const Machine& machine) {
    QStringList addresses = namesIn(machine.pciFolder({}));
    addresses.removeIf([&](const QString& address) {
        const QString folder = machine.pciFolder(address);
        if (machine.text(folder + "/vendor") != "0x10de")
            return true;
        const QString kind = machine.text(folder + "/class");
        const QString driver = QFile::symLinkTarget(folder + "/driver").section('/', -1);
        return !(kind.isEmpty() || kind.startsWith("0x03")) || !(driver.isEmpty() || driver == "nvidia");
    });
    return addresses;
}

Discovered describeSleepers(const QStringList& addresses, const std::shared_ptr<ProcessTable>& processes) {
    const Machine& machine = processes->machine();
    Discovered found;
    for (const QString& address : addresses) {
        const QString ids = machine.pciIds(address);
        const QString listed = listedPciName(ids);
        const DeviceInfo info{.id = address,
                              .vendor = Vendor::Nvidia,
                              .name = "NVIDIA " + (listed.isEmpty() ? "GPU " + ids.mid(5) : listed),
                              .driver = "nvidia",
                              .driverVersion = machine.text(machine.sys + "/module/nvidia/version"),
                              .pciIds = ids};
        found.devices.push_back(std::make_shared<NvidiaGpu>(info, nvml::Gpu(), processes));
    }
    return found;
}

bool isDenial(int status) {
    return nvml::gapFromStatus(status) == Gap::Denied;
}

} // namespace

Discovered discoverNvidiaGpus(const std::shared_ptr<ProcessTable>& processes, bool mayWake) {
    const Machine& machine = processes->machine();
    const QStringList cards = nvidiaCards(machine);
    if (!mayWake && !cards.isEmpty() &&
        std::ranges::all_of(cards, [&](const QString& card) { return machine.isAsleep(card); }))
        return describeSleepers(cards, processes);
    const std::shared_ptr<const nvml::Library> library = nvml::Library::load();
    if (!library)
        return {};
    Discovered found;
    const auto listed = listGpus(library);
    if (!listed) {
        found.notes = {Text::tr("NVIDIA GPUs cannot be read: %1.").with(library->errorText(listed.error()))};
        // Login nodes and images have the library without a card.
        if (listed.error() != nvml::DriverNotLoaded || !cards.isEmpty())
            found.failures[Vendor::Nvidia] = found.notes.front();
        return found;
    }
    const bool isOrderSure = std::ranges::all_of(*listed, [](const ListedGpu& one) {
        return one.status == nvml::Success ? !one.gpu.isMigEnabled() : isDenial(one.status);
    });
    const bool reachesAny = std::ranges::count(*listed, nvml::Success, &ListedGpu::status) > 0;
    for (int number = 0; const ListedGpu& one : *listed) {
        if (one.status == nvml::Success) {
            DeviceInfo info = describeGpu(one);
            if (isOrderSure)
                info.cudaIndex = static_cast<int>(std::ranges::count_if(*listed, [&](const ListedGpu& other) {
                    return other.status == nvml::Success && other.address < one.address;
                }));
            found.devices.push_back(std::make_shared<NvidiaGpu>(info, one.gpu, processes));
        } else {
            found.notes.push_back(Text::tr("NVIDIA GPU number %1 is left out: %2.")
                                      .with(number, library->errorText(one.status)));
            if (!reachesAny && !isDenial(one.status))
                found.failures[Vendor::Nvidia] = found.notes.back();
        }
        ++number;
    }
    return found;
}

} // namespace pairbench
