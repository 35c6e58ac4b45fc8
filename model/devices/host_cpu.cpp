#include "model/devices/host_cpu.h"

#include "model/core/numbers.h"

#include <QSysInfo>

namespace pairbench {
namespace {

// A process's load is averaged over this long, so that a daemon's brief wake-up is no stranger.
constexpr double windowSeconds = 0.5;
constexpr double leastListedPercent = 1;
constexpr double asideSeconds = 1; // between two looks at the processes, when no run is judged by them

SensorReading memoryField(const Machine& machine, const char* key) {
    const auto kibibytes = parseNumber(machine.valueIn(machine.proc + "/meminfo", key).section(' ', 0, 0));
    return kibibytes ? SensorReading(*kibibytes * 1024) : std::unexpected(Gap::Unsupported);
}

} // namespace

HostCpu::HostCpu(std::shared_ptr<ProcessTable> processes)
    : m_processes(std::move(processes)),
      m_machine(m_processes->machine()),
      m_hwmon(findHwmon(m_machine, m_machine.sys + "/class/hwmon",
                        {"coretemp", "k10temp", "zenpower", "cpu_thermal"})) {
    const QString model = m_machine.valueIn(m_machine.proc + "/cpuinfo", "model name");
    m_info = {cpuDeviceId, Vendor::Host,
              model.isEmpty() ? QSysInfo::currentCpuArchitecture() + " CPU" : model};
    m_info.firmware = m_machine.valueIn(m_machine.proc + "/cpuinfo", "microcode");
    m_info.memoryBytes = valueOf(memoryField(m_machine, "MemTotal"));
}

SensorReading HostCpu::busy() {
    // user nice system idle iowait irq softirq steal; the guest times after them are part of user.
    const QStringList fields = m_machine.valueIn(m_machine.proc + "/stat", "cpu").split(' ');
    if (fields.size() < 8)
        return std::unexpected(Gap::Failed);
    Ticks ticks;
    for (int index = 0; index < 8; ++index) {
        ticks.total += fields[index].toDouble();
        ticks.busy += index == 3 || index == 4 ? 0 : fields[index].toDouble();
    }
    const std::optional<Ticks> before = std::exchange(m_ticks, ticks);
    if (!before || ticks.total <= before->total)
        return std::unexpected(Gap::Starting);
    return std::clamp(100 * (ticks.busy - before->busy) / (ticks.total - before->total), 0.0, 100.0);
}

SensorReading HostCpu::memoryPressure() const {
    const QString some =
        m_machine.valueIn(m_machine.proc + "/pressure/memory", "some"); // "avg10=0.00 avg60=…"
    const std::optional<double> percent = parseNumber(some.section(' ', 0, 0).section('=', 1));
    return percent ? SensorReading(*percent) : std::unexpected(Gap::Unsupported);
}

void HostCpu::addClients(double now, DeviceSample& sample) {
    Snapshot latest{now, m_processes->list(now, m_isAside ? asideSeconds : 0)};
    std::ranges::sort(latest.processes, {}, &ProcessTable::Activity::pid);
    while (m_history.size() > 1 && now - m_history[1].time >= windowSeconds)
        m_history.pop_front();
    sample[Sensor::OtherCpu] = std::unexpected(Gap::Starting);
    if (!m_history.empty()) {
        const Snapshot& oldest = m_history.front();
        const double seconds = std::max(now - oldest.time, windowSeconds / 2);
        double others = 0;
        for (const ProcessTable::Activity& process : latest.processes) {
            const auto before =
                std::ranges::lower_bound(oldest.processes, process.pid, {}, &ProcessTable::Activity::pid);
            const bool existed = before != oldest.processes.end() && before->pid == process.pid &&
                                 before->startTime == process.startTime;
            const double percent = 100 * (process.cpuSeconds - (existed ? before->cpuSeconds : 0)) / seconds;
            if (percent < leastListedPercent)
                continue;
            DeviceClient& client = sample.clients.emplace_back(m_processes->describe(process.pid));
            client.busyPercent = percent;
            others +=
                client.launcher == 0 && !client.isSelf && client.service != Service::Named ? percent : 0;
        }
        sample[Sensor::OtherCpu] = others;
        sample.visibility = m_processes->seesHostProcesses() ? Visibility::All : Visibility::None;
    }
    m_history.push_back(std::move(latest));
}

DeviceSample HostCpu::sample(double now) {
    DeviceSample sample;
    sample[Sensor::Busy] = busy();
    const SensorReading available = memoryField(m_machine, "MemAvailable");
    sample[Sensor::Memory] =
        available && m_info.memoryBytes ? SensorReading(*m_info.memoryBytes - *available) : available;
    sample[Sensor::MemoryPressure] = memoryPressure();
    sample[Sensor::Temperature] = readSensor(m_machine, m_hwmon + "/temp1_input", 1e-3);
    sample[Sensor::Clock] =
        readSensor(m_machine, m_machine.sys + "/devices/system/cpu/cpu0/cpufreq/scaling_cur_freq", 1e-3);
    sample[Sensor::Power] = m_power.update(
        readSensor(m_machine, m_machine.sys + "/class/powercap/intel-rapl:0/energy_uj", 1e-6), now);
    if (!m_isAside || m_history.empty() || now - m_history.back().time >= asideSeconds)
        addClients(now, m_users = DeviceSample());
    sample[Sensor::OtherCpu] = m_users[Sensor::OtherCpu];
    sample.clients = m_users.clients;
    sample.visibility = m_users.visibility;
    return sample;
}

} // namespace pairbench
