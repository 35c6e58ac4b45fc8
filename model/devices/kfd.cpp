#include "model/devices/kfd.h"

#include "model/devices/sensor_files.h"

namespace pairbench {

namespace {

// Occupancy is the waves in flight at one instant, so it takes several zeros to show a process at rest.
constexpr int looksToTrustZero = 3;

QString kfdFolder(const Machine& machine) {
    return machine.sys + "/class/kfd/kfd";
}

bool hasQueueOn(const Machine& machine, const QString& process, const QString& gpuId) {
    return std::ranges::any_of(namesIn(process + "/queues"), [&](const QString& queue) {
        return machine.text(process + "/queues/" + queue + "/gpuid") == gpuId;
    });
}

DeviceClient& clientOf(int pid, ProcessTable& processes, DeviceSample& sample) {
    const auto known = std::ranges::find_if(sample.clients, [&](const DeviceClient& client) {
        return client.pid == pid && (processes.seesHostProcesses() || !client.identified);
    });
    if (known != sample.clients.end())
        return *known;
    DeviceClient& client = sample.clients.emplace_back(processes.describeHostPid(pid));
    client.busyPercent = 0; // with no queue it cannot compute
    return client;
}

} // namespace

KfdCard::KfdCard(const Machine& machine, const QString& address) {
    const QString nodes = kfdFolder(machine) + "/topology/nodes/";
    int index = 0;
    for (const QString& name : namesIn(nodes)) {
        const QString gpuId = machine.text(nodes + name + "/gpu_id");
        m_hidesNodes |= gpuId.isEmpty();
        if (gpuId.toULongLong() == 0) // a CPU, or a GPU that a cgroup denies us
            continue;
        const auto property = [&](const char* key) {
            return machine.valueIn(nodes + name + "/properties", key).toULongLong();
        };
        // A partition's number stands where the PCI function would.
        const auto location = static_cast<unsigned>(property("location_id"));
        const auto addressWith = [&](unsigned function) {
            return pciAddress(static_cast<unsigned>(property("domain")), location >> 8, location >> 3 & 31,
                              function);
        };
        const QString exact = addressWith(location & 7);
        if (exact == address ||
            (addressWith(0) == address && !machine.read(machine.pciFolder(exact) + "/mem_info_vram_total")))
            m_nodes.push_back({gpuId, index, property("unique_id")});
        ++index;
    }
    const QString mode = machine.text(machine.pciFolder(address) + "/current_compute_partition");
    m_isDivided = m_nodes.size() > 1 || (!m_nodes.empty() && !mode.isEmpty() && mode != "SPX");
}

void KfdCard::describe(DeviceInfo& info) const {
    if (m_nodes.empty())
        return;
    info.rocmIndex = m_nodes.front().index;
    if (m_nodes.front().uniqueId != 0)
        info.uuid = "GPU-" + QString::number(m_nodes.front().uniqueId, 16).rightJustified(16, '0');
    for (const Node& node : m_isDivided ? m_nodes : std::vector<Node>())
        info.parts.push_back({node.gpuId, node.index});
}

void KfdCard::addClients(ProcessTable& processes, double totalMemory, DeviceSample& sample) {
    const Machine& machine = processes.machine();
    std::map<int, int> looks;
    for (const QString& name : m_nodes.empty() ? QStringList() : namesIn(kfdFolder(machine) + "/proc")) {
        const QString process = kfdFolder(machine) + "/proc/" + name;
        const int pid = name.toInt();
        for (const Node& node : m_nodes) {
            const double memory = readSensor(machine, process + "/vram_" + node.gpuId).value_or(0);
            const bool holdsMemory = memory > 0 && memory <= totalMemory;
            const bool hasQueue = hasQueueOn(machine, process, node.gpuId);
            if (!hasQueue && !holdsMemory)
                continue;
            DeviceClient& client = clientOf(pid, processes, sample);
            client.parts << node.gpuId;
            if (!client.memoryBytes && holdsMemory) // fdinfo's figure has the same buffers
                client.memoryBytes = memory;
            if (!hasQueue)
                continue;
            const SensorReading occupied =
                readSensor(machine, process + "/stats_" + node.gpuId + "/cu_occupancy");
            looks[pid] = std::min(m_looks[pid] + 1, looksToTrustZero);
            if (occupied.value_or(0) > 0) {
                client.busyPercent = 100;
                client.news.reset();
            } else if ((!occupied || looks[pid] < looksToTrustZero) && client.busyPercent.value_or(0) < 1) {
                client.busyPercent.reset();
            }
        }
    }
    m_looks = std::move(looks);
}

} // namespace pairbench
