#pragma once

#include "model/devices/process_table.h"

namespace pairbench {

/// A GPU as ROCm's kernel driver lists it.
struct KfdNode {
    QString gpuId;
    int index = 0; // among the GPUs that this process can reach
    quint64 uniqueId = 0;
    double computeUnits = 0;
};

std::optional<KfdNode> findKfdNode(const Machine& machine, const QString& address);

/// Merges the ROCm processes into a sample. Their work is missing from fdinfo, so on most chips they can be
/// shown to be present but not to be idle: their load becomes unknown.
void addKfdClients(ProcessTable& processes, const KfdNode& node, double totalMemory, DeviceSample& sample);

} // namespace pairbench
