#pragma once

#include "model/devices/device.h"
#include "model/devices/process_table.h"

namespace pairbench {

/// A card as ROCm's kernel driver lists it: one node, or one for each partition.
class KfdCard {
public:
    KfdCard(const Machine& machine, const QString& address);

    /// Whether a cgroup keeps this process from the card.
    bool isDenied() const { return m_nodes.empty() && m_hidesNodes; }
    void describe(DeviceInfo& info) const;
    /// Merges the ROCm processes into a sample. Their work is missing from fdinfo, so on most chips they can
    /// be shown to be present but not to be idle: their load becomes unknown.
    void addClients(ProcessTable& processes, double totalMemory, DeviceSample& sample);

private:
    struct Node {
        QString gpuId;
        int index = 0; // among the nodes that this process can reach
        quint64 uniqueId = 0;
    };

    std::vector<Node> m_nodes;
    bool m_hidesNodes = false;
    bool m_isDivided = false;
    std::map<int, int> m_looks; // at each process's occupancy
};

} // namespace pairbench
