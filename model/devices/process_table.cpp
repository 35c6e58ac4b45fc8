#include "model/devices/process_table.h"

#include <QFile>
#include <dirent.h>
#include <unistd.h>

namespace pairbench {
namespace {

constexpr double memorySeconds = 10;
// Most processes sleep for hours. Those take turns, which is most of what keeps sampling cheap.
constexpr double dormantSeconds = 2;
constexpr double dormantCheckSeconds = 0.35;
constexpr double youngSeconds = 2;
constexpr qsizetype nameLength = 15; // the kernel cuts a name there
constexpr quint64 kernelThreadFlag = 0x00200000;

bool isDisplayServer(const QString& name) {
    static const QStringList servers{"Xorg",        "X",           "Xwayland", "Xvfb",         "Xvnc",
                                     "gnome-shell", "mutter",      "kwin_x11", "kwin_wayland", "plasmashell",
                                     "sway",        "Hyprland",    "weston",   "cinnamon",     "xfwm4",
                                     "picom",       "cosmic-comp", "niri",     "labwc",        "marco"};
    return servers.contains(name);
}

} // namespace

ProcessTable::ProcessTable(Machine machine, QStringList servers)
    : m_machine(std::move(machine)),
      m_seesHost(m_machine.seesHostProcesses()),
      m_servers(std::move(servers)) {}

std::optional<ProcessTable::Process> ProcessTable::readProcess(int pid) const {
    const QByteArray stat =
        m_machine.read(m_machine.proc + '/' + QString::number(pid) + "/stat").value_or(QByteArray());
    // "pid (name) state parent ...", where the name may hold brackets and spaces.
    const qsizetype nameStart = stat.indexOf('(') + 1;
    const qsizetype nameEnd = stat.lastIndexOf(')');
    const QByteArrayList fields = stat.mid(nameEnd + 2).split(' ');
    if (nameEnd < nameStart || fields.size() < 20)
        return std::nullopt;
    static const auto ticksPerSecond = static_cast<double>(::sysconf(_SC_CLK_TCK));
    return Process{.name = QString::fromUtf8(stat.mid(nameStart, nameEnd - nameStart)),
                   .parent = fields[1].toInt(),
                   .isKernel = (fields[6].toULongLong() & kernelThreadFlag) != 0,
                   .startTime = fields[19].toULongLong(),
                   .cpuSeconds = (fields[11].toDouble() + fields[12].toDouble()) / ticksPerSecond};
}

const ProcessTable::Process* ProcessTable::learn(int pid, int depth) {
    const auto known = m_processes.find(pid);
    if (known != m_processes.end() && !known->second.endedAt)
        return &known->second;
    std::optional<Process> process = depth < 256 && pid > 0 ? readProcess(pid) : std::nullopt;
    if (!process)
        return known == m_processes.end() ? nullptr : &known->second;

    // A parent that has just ended has handed its child on, to the launcher if it was ours.
    const Process* parent = learn(process->parent, depth + 1);
    if (!parent && process->parent > 0) {
        process = readProcess(pid).value_or(*process);
        parent = learn(process->parent, depth + 1);
    }
    process->launcher = process->parent == m_machine.ownPid ? pid : parent ? parent->launcher : 0;
    // The clock is exact, and ten times cheaper to read than the file.
    if (clockid_t clock{}; m_machine.proc == "/proc" && ::clock_getcpuclockid(pid, &clock) == 0)
        process->cpuClock = clock;
    process->learntAt = m_lookedAt;
    return &(m_processes[pid] = *process);
}

// Listing all processes is the costly step. The last field of loadavg is the newest pid, so as a rule it is
// enough to try the few that were given out lately; twice each, since a pid comes a moment before its
// process.
void ProcessTable::findNewProcesses(double now) {
    constexpr int mostTried = 400;
    constexpr double listingSeconds = 5;
    const int newest = m_machine.text(m_machine.proc + "/loadavg").section(' ', -1).toInt();
    const int earlier = std::exchange(m_newestPids, {m_newestPids[1], newest}).front();
    if (!m_processes.empty()) // those of the first look are not young
        m_lookedAt = now;
    if (m_machine.proc != "/proc" || earlier <= 0 || newest < earlier || newest - earlier > mostTried ||
        now - m_listedAt > listingSeconds) {
        listProcesses();
        m_listedAt = now;
    } else {
        for (int pid = earlier + 1; pid <= newest; ++pid) {
            if (clockid_t clock{}; ::clock_getcpuclockid(pid, &clock) == 0) // a thread has no such clock
                learn(pid);
        }
    }
    m_lookedAt = now;
}

void ProcessTable::listProcesses() {
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(::opendir(QFile::encodeName(m_machine.proc).constData()),
                                                     ::closedir);
    while (const dirent* entry = folder ? ::readdir(folder.get()) : nullptr)
        learn(std::atoi(entry->d_name));
}

bool ProcessTable::updateCpuTime(int pid, Process& process) const {
    if (!process.cpuClock) {
        const std::optional<Process> fresh = readProcess(pid);
        process.cpuSeconds = fresh.value_or(process).cpuSeconds;
        return fresh && fresh->startTime == process.startTime;
    }
    timespec time{};
    if (::clock_gettime(*process.cpuClock, &time) != 0)
        return false;
    const double seconds = static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    // Less time than before means that another process has taken the pid.
    return seconds + 0.05 >= std::exchange(process.cpuSeconds, seconds);
}

void ProcessTable::updateCpuTimes(double now, double staleSeconds) {
    for (auto& [pid, process] : m_processes) {
        const bool isDormant = process.activeAt > 0 && now - process.activeAt > dormantSeconds;
        const double wait = process.isKernel                        ? memorySeconds
                            : now - process.learntAt < youngSeconds ? 0
                            : isDormant ? std::max(dormantCheckSeconds, 2 * staleSeconds)
                                        : staleSeconds;
        if (process.endedAt || now - process.checkedAt < wait)
            continue;
        process.checkedAt = now;
        const double before = process.cpuSeconds;
        if (!updateCpuTime(pid, process))
            process.endedAt = now;
        if (process.cpuSeconds != before || process.activeAt == 0)
            process.activeAt = now;
    }
    std::erase_if(m_processes, [&](const auto& entry) {
        return now - entry.second.endedAt.value_or(now) > memorySeconds;
    });
}

void ProcessTable::refresh(double now, double staleSeconds) {
    const std::scoped_lock lock(m_mutex);
    if (now - m_updatedAt < 0.05)
        return;
    m_updatedAt = now;
    findNewProcesses(now);
    updateCpuTimes(now, staleSeconds);
}

std::vector<ProcessTable::Activity> ProcessTable::list(double now, double staleSeconds) {
    refresh(now, staleSeconds);
    const std::scoped_lock lock(m_mutex);
    std::vector<Activity> living;
    living.reserve(m_processes.size());
    for (const auto& [pid, process] : m_processes) {
        if (!process.endedAt && !process.isKernel)
            living.push_back({pid, process.startTime, process.cpuSeconds});
    }
    return living;
}

// A server's workers are its descendants.
Service ProcessTable::serviceOf(int pid) const {
    auto process = m_processes.find(pid);
    const bool isMps = process->second.name == QStringLiteral("nvidia-cuda-mps-server").left(nameLength);
    for (int depth = 0; process != m_processes.end() && depth < 256; ++depth) {
        if (std::ranges::any_of(m_servers, [&](const QString& server) {
                return server == QString::number(process->first) ||
                       server.section('/', -1).left(nameLength) == process->second.name;
            }))
            return Service::Named;
        process = m_processes.find(process->second.parent);
    }
    return isMps ? Service::Shared : Service::None;
}

DeviceClient ProcessTable::describe(int pid) {
    const std::scoped_lock lock(m_mutex);
    if (!learn(pid))
        return {pid};
    Process& process = m_processes[pid];
    if (const std::optional<Process> fresh = readProcess(pid);
        fresh && fresh->startTime != process.startTime) {
        process.endedAt = m_updatedAt;
        learn(pid);
    } else if (fresh) {
        process.name = fresh->name; // it changes on exec
    }
    const bool isSelf = pid == m_machine.ownPid;
    DeviceClient client{pid,   process.name, true, process.launcher, isSelf || isDisplayServer(process.name),
                        isSelf};
    client.service = serviceOf(pid);
    return client;
}

DeviceClient ProcessTable::describeHostPid(int pid) {
    if (m_seesHost)
        return describe(pid);
    return {.pid = pid, .service = m_servers.contains(QString::number(pid)) ? Service::Named : Service::None};
}

} // namespace pairbench
