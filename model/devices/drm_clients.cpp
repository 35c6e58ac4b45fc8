#include "model/devices/drm_clients.h"

#include <QFile>
#include <dirent.h>
#include <unistd.h>

#include <set>

namespace pairbench {
namespace {

// Listing a process's descriptors is the costly step. A process that has used no CPU time cannot have
// opened anything; of the others, young ones are looked at often and old ones take turns.
constexpr double youthSeconds = 2;
constexpr double rescanSeconds = 1;
constexpr size_t rescansPerSample = 3;
// Setting up work for a GPU takes more CPU time than this; a process that only ticks over can wait.
constexpr double tickingCpuSeconds = 0.005;
constexpr double tickingRescanSeconds = 15;

} // namespace

void DrmClients::scanDescriptors(int pid, Holder& holder) const {
    const QString path = m_processes->machine().proc + '/' + QString::number(pid) + "/fd";
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(::opendir(QFile::encodeName(path).constData()),
                                                     ::closedir);
    holder.denied = !folder && errno == EACCES;
    holder.descriptors.clear();
    while (const dirent* entry = folder ? ::readdir(folder.get()) : nullptr) {
        std::array<char, 16> target{};
        if (::readlinkat(::dirfd(folder.get()), entry->d_name, target.data(), target.size() - 1) < 0)
            holder.denied = holder.denied || errno == EACCES;
        else if (std::string_view(target.data()).starts_with("/dev/dri/"))
            holder.descriptors << QString::fromLatin1(entry->d_name);
    }
}

void DrmClients::findHolders(double now) {
    const bool isFirstLook = m_holders.empty();
    const std::vector<ProcessTable::Activity> living = m_processes->list(now, rescanSeconds);
    std::vector<const ProcessTable::Activity*> due;
    const auto scan = [&](const ProcessTable::Activity& process, Holder& holder) {
        scanDescriptors(process.pid, holder);
        holder.scannedAt = now;
        holder.cpuAtScan = process.cpuSeconds;
    };
    for (const ProcessTable::Activity& process : living) {
        const auto [entry, isNew] = m_holders.try_emplace(process.pid);
        Holder& holder = entry->second;
        if (isNew || holder.startTime != process.startTime)
            holder = {process.startTime, isFirstLook ? now - youthSeconds : now};
        if (holder.cpuAtScan == process.cpuSeconds)
            continue;
        if (holder.cpuAtScan < 0 || now - holder.firstSeen < youthSeconds)
            scan(process, holder);
        else if (now - holder.scannedAt >= (process.cpuSeconds - holder.cpuAtScan < tickingCpuSeconds
                                                ? tickingRescanSeconds
                                                : rescanSeconds))
            due.push_back(&process);
    }
    std::ranges::sort(due, {}, [&](const auto* process) { return m_holders[process->pid].scannedAt; });
    due.resize(std::min(due.size(), rescansPerSample));
    for (const ProcessTable::Activity* process : due)
        scan(*process, m_holders[process->pid]);

    if (m_holders.size() > living.size()) {
        std::unordered_map<int, Holder> kept;
        for (const ProcessTable::Activity& process : living)
            kept.insert(m_holders.extract(process.pid));
        m_holders = std::move(kept);
    }
}

std::optional<DatedLoad> DrmClients::loadOf(const DrmHandle& handle, double now) {
    const auto [entry, isNew] = m_counters.try_emplace(handle.clientId, Counters{handle.engines, now});
    // Counters are lifetime totals, so a first sighting is only a baseline.
    if (isNew)
        return std::nullopt;
    Counters& last = entry->second;
    double busiest = 0;
    for (const auto& [name, engine] : handle.engines.asKeyValueRange()) {
        DrmHandle::Engine& before = last.engines[name]; // amdgpu leaves a line out while it is 0
        const double passed =
            engine.total ? *engine.total - before.total.value_or(*engine.total) : (now - last.time) * 1e9;
        if (passed > 0)
            busiest = std::max(busiest, 100 * (engine.used - before.used) / passed / engine.capacity);
        before = {std::max(before.used, engine.used), engine.total}; // they can step backwards
    }
    // A long job is booked all at once when it ends, and so reaches further back.
    const double seconds = (now - std::exchange(last.time, now)) * std::max(busiest / 100, 1.0);
    return DatedLoad{{now - seconds, now}, std::min(busiest, 100.0)};
}

// A handle that is shared by dup, fork or passing counts once, for the first of these. logind opens the
// card for the compositor, and leaves a copy with init.
std::vector<DeviceClient> DrmClients::holdersByClaim() {
    std::vector<DeviceClient> holders;
    for (const auto& [pid, holder] : m_holders) {
        if (!holder.descriptors.isEmpty())
            holders.push_back(m_processes->describe(pid));
    }
    std::ranges::sort(holders, {}, [this](const DeviceClient& client) {
        return std::tuple(client.launcher == 0, !client.drawsScreen || client.isSelf,
                          client.pid == 1 || client.name.endsWith("logind"), m_holders[client.pid].startTime,
                          client.pid);
    });
    return holders;
}

void DrmClients::sample(double now, DeviceSample& sample) {
    findHolders(now);
    const Machine& machine = m_processes->machine();
    sample.visibility = m_processes->seesHostProcesses() ? Visibility::All : Visibility::OwnUser;

    if (std::ranges::any_of(m_holders, [](const auto& entry) { return entry.second.denied; }))
        sample.visibility = Visibility::OwnUser;
    std::set<QString> seen;
    for (const DeviceClient& holder : holdersByClaim()) {
        const int pid = holder.pid;
        std::optional<DeviceClient> client;
        for (const QString& descriptor : m_holders[pid].descriptors) {
            const QString path = machine.proc + '/' + QString::number(pid) + "/fdinfo/" + descriptor;
            const std::optional<DrmHandle> handle = parseFdinfo(machine.read(path).value_or(QByteArray()));
            if (!handle && machine.read(path))
                sample.visibility = Visibility::OwnUser; // an old kernel, which keeps no such accounts
            if (!handle || handle->device != m_device || !seen.insert(handle->clientId).second)
                continue;
            if (!client)
                client = holder;
            if (const std::optional<DatedLoad> load = loadOf(*handle, now)) {
                client->busyPercent = std::min(client->busyPercent.value_or(0) + load->percent, 100.0);
                client->news = {{std::min(load->span.from, client->news.value_or(*load).span.from), now},
                                *client->busyPercent};
            }
            if (handle->memoryBytes)
                client->memoryBytes = client->memoryBytes.value_or(0) + *handle->memoryBytes;
        }
        if (client)
            sample.clients.push_back(*client);
    }
    std::erase_if(m_counters, [&](const auto& entry) { return !seen.contains(entry.first); });
}

} // namespace pairbench
