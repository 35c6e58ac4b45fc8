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
    /// `servers` are the names or pids of programs that do the workloads' work.
    explicit ProcessTable(Machine machine, QStringList servers = {});

    struct Activity {
        int pid = 0;
        quint64 startTime = 0; // tells a reused pid from its former holder
        double cpuSeconds = 0;
    };

    /// Every process but the kernel's threads. The CPU time of a young one is at most 50 ms old, that of the
    /// others `staleSeconds`, and that of one which has long slept a little more.
    std::vector<Activity> list(double now, double staleSeconds = 0);
    /// Notes the new processes, so that they are known after they have ended.
    void refresh(double now, double staleSeconds);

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
        double learntAt = 0;
        double checkedAt = 0;
        double activeAt = 0; // when its CPU time last grew
        std::optional<clockid_t> cpuClock{};
        std::optional<double> endedAt{};
    };

    std::optional<Process> readProcess(int pid) const;
    const Process* learn(int pid, int depth = 0);
    void findNewProcesses(double now);
    void listProcesses();
    void updateCpuTimes(double now, double staleSeconds);
    Service serviceOf(int pid) const;
    bool updateCpuTime(int pid, Process& process) const;

    const Machine m_machine;
    const bool m_seesHost;
    const QStringList m_servers;
    std::mutex m_mutex;
    std::unordered_map<int, Process> m_processes;
    std::array<int, 2> m_newestPids{}; // at the last two looks, the earlier first
    double m_lookedAt = -1e9;
    double m_updatedAt = -1e9;
    double m_listedAt = -1e9;
};

} // namespace pairbench
