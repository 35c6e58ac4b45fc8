#include "model/devices/nvidia_gpu.h"

#include "model/devices/nvml.h"
#include "model/devices/sensor_files.h"

#include <QDateTime>

namespace pairbench {
namespace {

using namespace nvml;

constexpr uint64_t slowdownReasons = 0xe8; // hardware slowdown, software and hardware thermal, power brake
constexpr uint64_t powerCapReason = 0x4;
constexpr uint32_t graphicsClock = 0;
constexpr uint32_t memoryClock = 2;
constexpr uint32_t dieSensor = 0;
// The driver samples every 1/6 s to 1 s, so a process's load stands that long without news.
constexpr double loadLifetimeSeconds = 1.1;

Gap gapFromStatus(int status) {
    if (status == NotSupported || status == FunctionNotFound)
        return Gap::Unsupported;
    if (status == NoPermission || status == BlockedByCgroup)
        return Gap::Denied;
    return status == GpuIsLost ? Gap::Gone : Gap::Failed;
}

class NvidiaGpu final : public Device {
public:
    NvidiaGpu(std::shared_ptr<const Library> library, Handle handle, const QString& address,
              std::shared_ptr<ProcessTable> processes)
        : m_library(std::move(library)), m_handle(handle), m_processes(std::move(processes)) {
        m_info = {address,
                  Vendor::Nvidia,
                  m_library->text("nvmlDeviceGetName", handle),
                  m_library->text("nvmlDeviceGetUUID", handle),
                  "nvidia",
                  m_library->text("nvmlSystemGetDriverVersion"),
                  m_library->text("nvmlDeviceGetVbiosVersion", handle)};
        m_info.memoryBytes = valueOf(field("nvmlDeviceGetMemoryInfo", &Memory::total));
        m_info.powerLimitWatts = valueOf(number<uint32_t>(1e3, "nvmlDeviceGetEnforcedPowerLimit"));
        m_info.drivesDisplay = number<uint32_t>(1, "nvmlDeviceGetDisplayActive").value_or(0) == 1;
    }

    DeviceSample sample(double now) override {
        DeviceSample sample;
        sample[Sensor::Busy] = field("nvmlDeviceGetUtilizationRates", &Utilization::gpu);
        sample[Sensor::Memory] = field("nvmlDeviceGetMemoryInfo", &Memory::used);
        sample[Sensor::Temperature] = number<uint32_t>(1, "nvmlDeviceGetTemperature", dieSensor);
        sample[Sensor::Power] = number<uint32_t>(1e3, "nvmlDeviceGetPowerUsage");
        sample[Sensor::Energy] = number<uint64_t>(1e3, "nvmlDeviceGetTotalEnergyConsumption");
        sample[Sensor::Clock] = number<uint32_t>(1, "nvmlDeviceGetClockInfo", graphicsClock);
        sample[Sensor::MemoryClock] = number<uint32_t>(1, "nvmlDeviceGetClockInfo", memoryClock);
        sample[Sensor::Throttle] = throttle();
        addClients(now, sample);
        return sample;
    }

private:
    struct Load {
        std::optional<double> percent; // empty when the driver's figure was absurd
        double time = 0;
    };

    template <typename Number, typename... Arguments>
    SensorReading number(double divisor, const char* name, Arguments... arguments) const {
        Number value = 0;
        if (const int status = m_library->call(name, m_handle, arguments..., &value); status != Success)
            return std::unexpected(gapFromStatus(status));
        return static_cast<double>(value) / divisor;
    }

    template <typename Record, typename Number>
    SensorReading field(const char* name, Number Record::* member) const {
        Record record{};
        if (const int status = m_library->call(name, m_handle, &record); status != Success)
            return std::unexpected(gapFromStatus(status));
        return static_cast<double>(record.*member);
    }

    SensorReading throttle() const {
        SensorReading reasons = number<uint64_t>(1, "nvmlDeviceGetCurrentClocksEventReasons");
        if (!reasons)
            reasons = number<uint64_t>(1, "nvmlDeviceGetCurrentClocksThrottleReasons");
        if (!reasons || *reasons > 0x1p52)
            return reasons;
        const auto bits = static_cast<uint64_t>(*reasons);
        return readingOf(bits & slowdownReasons  ? Throttle::Thermal
                         : bits & powerCapReason ? Throttle::Power
                                                 : Throttle::None);
    }

    // `ask(buffer, count)` fills a list whose length may grow between two calls.
    template <typename Item, typename Ask>
    static std::expected<std::vector<Item>, int> list(Ask ask) {
        std::vector<Item> items(128);
        int status = InsufficientSize;
        for (int tries = 0; tries < 4 && status == InsufficientSize; ++tries) {
            auto count = static_cast<uint32_t>(items.size());
            status = ask(items.data(), &count);
            items.resize(status == Success ? std::min<size_t>(count, items.size())
                                           : std::min(count, 1U << 16) + size_t{64});
        }
        if (status != Success)
            return std::unexpected(status);
        return items;
    }

    std::expected<std::vector<Process>, int> contexts(const char* kind) const {
        // Some drivers gave _v3 another layout, so it is only the fallback.
        return list<Process>([&](Process* buffer, uint32_t* count) {
            const QByteArray name = QByteArray("nvmlDeviceGet") + kind + "RunningProcesses_v";
            const int status = m_library->call((name + '2').constData(), m_handle, count, buffer);
            return status == FunctionNotFound
                       ? m_library->call((name + '3').constData(), m_handle, count, buffer)
                       : status;
        });
    }

    // Returns whether the driver reports load by process at all; under MIG it does not.
    bool updateLoads(double now) {
        std::erase_if(m_loads,
                      [&](const auto& entry) { return now - entry.second.time > loadLifetimeSeconds; });
        if (m_sinceUs == 0) // zero would bring the driver's whole history
            m_sinceUs = (QDateTime::currentMSecsSinceEpoch() - 1000) * 1000;
        const auto samples = list<ProcessSample>([&](ProcessSample* buffer, uint32_t* count) {
            return m_library->call("nvmlDeviceGetProcessUtilization", m_handle, buffer, count, m_sinceUs);
        });
        if (!samples)
            return samples.error() == NotFound; // which means no news
        std::map<int, Load> fresh;
        const uint64_t since = m_sinceUs;
        for (const ProcessSample& entry : *samples) {
            if (entry.timestampUs <= since || entry.pid == 0)
                continue;
            m_sinceUs = std::max(m_sinceUs, entry.timestampUs);
            Load& load = fresh[static_cast<int>(entry.pid)];
            load = {entry.compute <= 100 ? std::max<std::optional<double>>(load.percent, entry.compute)
                                         : load.percent,
                    now};
        }
        // A process that is missing from fresh samples has gone quiet.
        if (!fresh.empty())
            m_loads = std::move(fresh);
        return true;
    }

    void addClients(double now, DeviceSample& sample) {
        const bool loadsKnown = updateLoads(now);
        if (sample[Sensor::Busy] == 0.0) // an idle device says that they have all gone quiet
            std::erase_if(m_loads, [&](const auto& entry) { return entry.second.time < now; });
        std::map<int, std::optional<double>> memoryByPid;
        for (const char* kind : {"Compute", "Graphics", "MPSCompute"}) {
            const auto listed = contexts(kind);
            if (listed && kind == std::string_view("Compute"))
                sample.visibility = m_processes->seesHostProcesses() ? Visibility::All : Visibility::OwnUser;
            for (const Process& process : listed.value_or(std::vector<Process>()))
                memoryByPid[static_cast<int>(process.pid)] =
                    process.usedMemory == UINT64_MAX ? std::nullopt
                                                     : std::optional(static_cast<double>(process.usedMemory));
        }
        for (const auto& [pid, load] : m_loads) {
            if (load.time == now)
                memoryByPid.try_emplace(pid);
        }
        m_processes->list(now); // so that a process is known before it ends
        for (const auto& [pid, memory] : memoryByPid) {
            DeviceClient& client = sample.clients.emplace_back(m_processes->describeHostPid(pid));
            client.memoryBytes = memory;
            if (loadsKnown)
                client.busyPercent = m_loads.contains(pid) ? m_loads[pid].percent : 0;
        }
    }

    std::shared_ptr<const Library> m_library;
    Handle m_handle;
    std::shared_ptr<ProcessTable> m_processes;
    std::map<int, Load> m_loads;
    uint64_t m_sinceUs = 0;
};

} // namespace

Discovered discoverNvidiaGpus(const std::shared_ptr<ProcessTable>& processes) {
    const auto loaded = Library::load();
    if (!loaded)
        return {{}, {Text::tr("NVIDIA GPUs cannot be read: %1.").with(loaded.error().message)}};
    const std::shared_ptr<const Library>& library = *loaded;
    Discovered found;
    uint32_t count = 0;
    if (const int status = library ? library->call("nvmlDeviceGetCount_v2", &count) : Success;
        status != Success)
        found.notes.push_back(Text::tr("NVIDIA GPUs cannot be read: %1.").with(library->errorText(status)));
    for (uint32_t index = 0; index < count; ++index) {
        Handle handle = nullptr;
        PciInfo pci{};
        int status = library->call("nvmlDeviceGetHandleByIndex_v2", index, &handle);
        if (status == Success)
            status = library->call("nvmlDeviceGetPciInfo_v3", handle, &pci);
        if (status == Success)
            found.devices.push_back(std::make_shared<NvidiaGpu>(
                library, handle, pciAddress(pci.domain, pci.bus, pci.device, 0), processes));
        else
            found.notes.push_back(
                Text::tr("NVIDIA GPU number %1 is left out: %2.").with(index, library->errorText(status)));
    }
    return found;
}

} // namespace pairbench
