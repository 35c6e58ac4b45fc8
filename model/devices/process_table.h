#pragma once

#include "model/devices/machine.h"
#include "model/devices/sample.h"

#include <ctime>
#include <mutex>
#include <unordered_map>

namespace pairbench {

/// The machine's processes, kept up to date cheaply. Shared by the threads of all devices.
class ProcessTable {
public:
    explicit ProcessTable(Machine machine);

    struct Activity {
        int pid = 0;
        quint64 startTime = 0; // tells a reused pid from its former holder
        double cpuSeconds = 0;
    };

    /// Every process but the kernel's threads, as of at most 50 ms ago; one that has long slept, 0.4 s ago.
    std::vector<Activity> list(double now);

    /// Who a pid is. It remembers processes for a while, since drivers report on them after they have ended.
    DeviceClient describe(int pid);

    /// As describe(), for a pid from a driver, which inside a container is a number of the host's.
    DeviceClient describeHostPid(int pid);

    const Machine& machine() const { return m_machine; }
    bool seesHostProcesses() const { return m_seesHost; }

private:
    struct Process {
        QString name;
        int parent = 0;
        int launcher = 0;
        bool isKernel = false;
        quint64 startTime = 0;
        double cpuSeconds = 0;
        double activeAt = 0; // when its CPU time last grew
        std::optional<clockid_t> cpuClock{};
        std::optional<double> endedAt{};
    };

    std::optional<Process> readProcess(int pid) const;
    const Process* learn(int pid, int depth = 0);
    void findNewProcesses();
    bool updateCpuTime(int pid, Process& process) const;

    const Machine m_machine;
    const bool m_seesHost;
    std::mutex m_mutex;
    std::unordered_map<int, Process> m_processes;
    QString m_newestPid;
    double m_updatedAt = -1e9;
    double m_listedAt = -1e9;
    unsigned m_updates = 0;
};

} // namespace pairbench
