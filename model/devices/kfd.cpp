#include "model/devices/kfd.h"

#include "model/devices/device.h"
#include "model/devices/sensor_files.h"

namespace pairbench {
namespace {

QString kfdFolder(const Machine& machine) {
    return machine.sys + "/class/kfd/kfd";
}

bool hasQueueOn(const Machine& machine, const QString& process, const QString& gpuId) {
    return std::ranges::any_of(namesIn(process + "/queues"), [&](const QString& queue) {
        return machine.text(process + "/queues/" + queue + "/gpuid") == gpuId;
    });
}

} // namespace

std::optional<KfdNode> findKfdNode(const Machine& machine, const QString& address) {
    const QString nodes = kfdFolder(machine) + "/topology/nodes/";
    int index = 0;
    for (const QString& name : namesIn(nodes)) {
        const QString gpuId = machine.text(nodes + name + "/gpu_id");
        if (gpuId.toULongLong() == 0) // a CPU, or a GPU that a cgroup denies us
            continue;
        const auto property = [&](const char* key) {
            return machine.valueIn(nodes + name + "/properties", key).toULongLong();
        };
        const auto location = static_cast<unsigned>(property("location_id"));
        if (pciAddress(static_cast<unsigned>(property("domain")), location >> 8, location >> 3 & 31,
                       location & 7) == address) {
            const quint64 simdsPerUnit = std::max<quint64>(property("simd_per_cu"), 1);
            return KfdNode{gpuId, index, property("unique_id"),
                           static_cast<double>(property("simd_count")) / static_cast<double>(simdsPerUnit)};
        }
        ++index;
    }
    return std::nullopt;
}

void addKfdClients(ProcessTable& processes, const KfdNode& node, double totalMemory, DeviceSample& sample) {
    const Machine& machine = processes.machine();
    for (const QString& name : namesIn(kfdFolder(machine) + "/proc")) {
        const QString process = kfdFolder(machine) + "/proc/" + name;
        const double memory = readSensor(machine, process + "/vram_" + node.gpuId).value_or(0);
        const bool holdsMemory = memory > 0 && memory <= totalMemory;
        const bool attached = hasQueueOn(machine, process, node.gpuId);
        if (!attached && !holdsMemory)
            continue;

        auto client = std::ranges::find(sample.clients, name.toInt(), &DeviceClient::pid);
        if (client == sample.clients.end() || !processes.seesHostProcesses()) {
            client = sample.clients.insert(sample.clients.end(), processes.describeHostPid(name.toInt()));
            client->busyPercent = 0; // with no queue it cannot compute
        }
        if (!client->memoryBytes && holdsMemory) // fdinfo's figure has the same buffers
            client->memoryBytes = memory;
        if (!attached)
            continue;
        const SensorReading occupied =
            readSensor(machine, process + "/stats_" + node.gpuId + "/cu_occupancy");
        if (occupied && *occupied <= node.computeUnits && node.computeUnits > 0)
            client->busyPercent =
                std::max(client->busyPercent.value_or(0), 100 * *occupied / node.computeUnits);
        else if (client->busyPercent.value_or(0) < 1)
            client->busyPercent.reset();
    }
}

} // namespace pairbench
