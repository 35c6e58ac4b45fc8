#include "model/devices/nvidia_clients.h"

#include <QDateTime>

#include <cmath>

namespace pairbench {

namespace {

constexpr double longestPeriodSeconds = 1;
constexpr double shortestPeriodSeconds = 0.05;
constexpr double periodSlackSeconds = 0.15;
constexpr double rememberedSeconds = 3;

// `ask(buffer, count)` fills a list whose length may grow between two calls.
template <typename Item, typename Ask>
std::expected<std::vector<Item>, int> askForList(Ask ask) {
    std::vector<Item> items(128);
    int status = nvml::InsufficientSize;
    for (int tries = 0; tries < 4 && status == nvml::InsufficientSize; ++tries) {
        auto count = static_cast<uint32_t>(items.size());
        status = ask(items.data(), &count);
        items.resize(status == nvml::Success ? std::min<size_t>(count, items.size())
                                             : std::min(count, 1U << 16) + size_t{64});
    }
    if (status != nvml::Success)
        return std::unexpected(status);
    return items;
}

std::expected<std::vector<nvml::Process>, int> contextsOn(const nvml::Gpu& gpu, const char* kind) {
    // Some drivers gave _v3 another layout, so it is only the fallback.
    return askForList<nvml::Process>([&](nvml::Process* buffer, uint32_t* count) {
        const QByteArray name = QByteArray("nvmlDeviceGet") + kind + "RunningProcesses_v";
        const int status = gpu.library->call((name + '2').constData(), gpu.handle, count, buffer);
        return status == nvml::FunctionNotFound
                   ? gpu.library->call((name + '3').constData(), gpu.handle, count, buffer)
                   : status;
    });
}

} // namespace

void NvidiaClients::listContexts(const nvml::Gpu& gpu, const QString& part, DeviceSample& sample) {
    for (const char* kind : {"Compute", "Graphics", "MPSCompute"}) {
        const auto listed = contextsOn(gpu, kind);
        if (listed && kind == std::string_view("Compute"))
            sample.visibility = m_processes->seesHostProcesses() ? Visibility::All : Visibility::OwnUser;
        for (const nvml::Process& process : listed.value_or(std::vector<nvml::Process>())) {
            const auto pid = static_cast<int>(process.pid);
            auto client = std::ranges::find(sample.clients, pid, &DeviceClient::pid);
            if (client == sample.clients.end())
                client = sample.clients.insert(client, m_processes->describeHostPid(pid));
            if (process.usedMemory != UINT64_MAX)
                client->memoryBytes = static_cast<double>(process.usedMemory);
            if (!part.isEmpty())
                client->parts << part;
        }
    }
}

void NvidiaClients::notePresence(const DeviceSample& sample, double now) {
    for (const DeviceClient& client : sample.clients)
        m_presence.try_emplace(client.pid, Span{m_lookedAt}).first->second.to = INFINITY;
    for (auto& [pid, presence] : m_presence) {
        if (std::ranges::count(sample.clients, pid, &DeviceClient::pid) == 0)
            presence.to = std::min(presence.to, now);
    }
    std::erase_if(m_presence, [&](const auto& entry) { return now - entry.second.to > rememberedSeconds; });
    m_lookedAt = now;
}

// A process can have worked only while it was there, which is known more exactly than the driver's period.
DatedLoad NvidiaClients::placed(int pid, DatedLoad load) const {
    const auto presence = m_presence.find(pid);
    if (presence == m_presence.end())
        return load;
    const double to = std::min(load.span.to, presence->second.to);
    const Span span{
        std::max(presence->second.from, load.span.from < to ? load.span.from : to - load.span.seconds()), to};
    if (span.seconds() <= 0)
        return load;
    return {span, std::min(load.percent * load.span.seconds() / span.seconds(), 100.0)};
}

bool NvidiaClients::updateLoads(const nvml::Gpu& gpu, double now) {
    std::erase_if(m_loads, [&](const auto& entry) { return now - entry.second.heardAt > rememberedSeconds; });
    const auto wallUs = static_cast<uint64_t>(QDateTime::currentMSecsSinceEpoch()) * 1000;
    if (m_sinceUs == 0 || m_sinceUs > wallUs + 1'000'000) // zero would bring the driver's whole history
        m_sinceUs = wallUs - 1'000'000;
    auto samples = askForList<nvml::ProcessSample>([&](nvml::ProcessSample* buffer, uint32_t* count) {
        return gpu.library->call("nvmlDeviceGetProcessUtilization", gpu.handle, buffer, count, m_sinceUs);
    });
    if (!samples)
        return samples.error() == nvml::NotFound; // which means no news
    std::erase_if(*samples, [&](const nvml::ProcessSample& entry) {
        return entry.timestampUs <= m_sinceUs || entry.pid == 0;
    });
    std::ranges::sort(*samples, {}, &nvml::ProcessSample::timestampUs);
    for (const nvml::ProcessSample& entry : *samples) {
        m_sinceUs = entry.timestampUs;
        const auto pid = static_cast<int>(entry.pid);
        const double until = now - static_cast<double>(wallUs - std::min(entry.timestampUs, wallUs)) / 1e6;
        Load& load = m_loads[pid];
        if (until - load.until >= shortestPeriodSeconds)
            m_periodSeconds = std::min(m_periodSeconds, until - load.until);
        Load fresh{std::nullopt, until, now, load.heardAt == now ? load.news : std::nullopt};
        if (entry.compute <= 100) {
            fresh.percent = entry.compute;
            DatedLoad news =
                placed(pid, {{std::max(until - m_periodSeconds, load.until), until}, *fresh.percent});
            if (const Span whole{fresh.news.value_or(news).span.from, news.span.to};
                fresh.news && whole.seconds() > 0)
                news = {whole, (news.percent * news.span.seconds() +
                                fresh.news->percent * fresh.news->span.seconds()) /
                                   whole.seconds()};
            fresh.news = news;
        }
        load = fresh;
        m_reportedUntil = std::max(m_reportedUntil, until);
    }
    return true;
}

void NvidiaClients::sample(const nvml::Gpu& gpu, const std::vector<nvml::Gpu>& instances, double now,
                           DeviceSample& sample) {
    m_processes->refresh(now, rememberedSeconds);
    if (instances.empty())
        listContexts(gpu, {}, sample);
    for (const nvml::Gpu& instance : instances)
        listContexts(instance, instance.text("nvmlDeviceGetUUID"), sample);
    notePresence(sample, now);
    if (!updateLoads(gpu, now)) {
        sample.lagSeconds = sample[Sensor::Busy] ? longestPeriodSeconds : 0;
        return;
    }
    sample.lagSeconds = longestPeriodSeconds;
    sample.unreportedSeconds = std::min(now - m_reportedUntil, longestPeriodSeconds + periodSlackSeconds);

    const bool isIdle = sample[Sensor::Busy] == 0.0;
    std::map<int, Load> standing = m_loads;
    std::erase_if(standing, [&](const auto& entry) {
        return now - entry.second.heardAt > (isIdle ? 0 : m_periodSeconds + periodSlackSeconds);
    });
    // Only a process that has worked is reported. On a busy GPU, no report at all leaves everyone's load
    // open.
    for (DeviceClient& client : sample.clients)
        client.busyPercent = isIdle || !standing.empty() ? std::optional(0.0) : std::nullopt;
    for (const auto& [pid, load] : standing) {
        auto client = std::ranges::find(sample.clients, pid, &DeviceClient::pid);
        if (client == sample.clients.end()) {
            client = sample.clients.insert(client, m_processes->describeHostPid(pid));
            client->isAttached = false;
        }
        client->busyPercent = load.percent;
        client->news = load.heardAt == now ? load.news : std::nullopt;
    }
}

} // namespace pairbench
