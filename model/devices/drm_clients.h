#pragma once

#include "model/devices/fdinfo.h"
#include "model/devices/process_table.h"

namespace pairbench {

/// Follows the processes that hold one DRM device open, and how busy each keeps it.
class DrmClients {
public:
    DrmClients(std::shared_ptr<ProcessTable> processes, QString device)
        : m_processes(std::move(processes)), m_device(std::move(device)) {}

    /// Sets the sample's clients and visibility.
    void sample(double now, DeviceSample& sample);

private:
    struct Holder {
        quint64 startTime = 0;
        double firstSeen = 0;
        double scannedAt = 0;
        double cpuAtScan = -1;
        bool denied = false;
        QStringList descriptors{};
    };
    struct Counters {
        QMap<QString, DrmHandle::Engine> engines;
        double time = 0;
    };

    void findHolders(double now);
    void scanDescriptors(int pid, Holder& holder) const;
    std::optional<DatedLoad> loadOf(const DrmHandle& handle, double now);
    std::vector<DeviceClient> holdersByClaim();

    std::shared_ptr<ProcessTable> m_processes;
    QString m_device;
    std::unordered_map<int, Holder> m_holders;
    std::map<QString, Counters> m_counters; // by client id
};

} // namespace pairbench
