#pragma once

#include "model/devices/nvml.h"
#include "model/devices/process_table.h"

#include <map>

namespace pairbench {

/// Follows the processes on one NVIDIA GPU. The driver lists them at once, but reports their load only after
/// a period of its own, of 1/6 s to 1 s.
class NvidiaClients {
public:
    explicit NvidiaClients(std::shared_ptr<ProcessTable> processes) : m_processes(std::move(processes)) {}

    /// Sets the sample's clients, visibility and lag. It needs the sample's load.
    void sample(const nvml::Gpu& gpu, const std::vector<nvml::Gpu>& instances, double now,
                DeviceSample& sample);

private:
    struct Load {
        std::optional<double> percent; // empty when the driver's figure was absurd
        double until = 0;
        double heardAt = 0;
        std::optional<DatedLoad> news{};
    };

    void listContexts(const nvml::Gpu& gpu, const QString& part, DeviceSample& sample);
    void notePresence(const DeviceSample& sample, double now);
    /// False when the driver reports no load by process, as under MIG.
    bool updateLoads(const nvml::Gpu& gpu, double now);
    DatedLoad placed(int pid, DatedLoad load) const;

    std::shared_ptr<ProcessTable> m_processes;
    std::map<int, Load> m_loads;
    std::map<int, Span> m_presence; // from the last look without it to the first look without it
    uint64_t m_sinceUs = 0;
    double m_periodSeconds = 1; // the shortest that has been seen
    double m_reportedUntil = 0;
    double m_lookedAt = 0;
};

} // namespace pairbench
