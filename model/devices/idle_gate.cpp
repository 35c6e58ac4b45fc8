#include "model/devices/idle_gate.h"

#include "model/devices/sensor_files.h"

namespace pairbench {

namespace {

constexpr int idleSamplesNeeded = 3;
constexpr double meanSeconds = 1;

} // namespace

void IdleGate::noteOwnWork(double until) {
    m_ownWorkUntil = until;
    m_idleSamples = 0;
}

bool IdleGate::isOpen() const {
    return m_idleSamples >= idleSamplesNeeded;
}

// A figure may be a whole period old, and is the mean of the period before that.
bool IdleGate::isOursLingering() const {
    return latest().lagSeconds > 0 && latest().time <= m_ownWorkUntil + 2.2 * latest().lagSeconds;
}

std::vector<DeviceClient> IdleGate::others() const {
    std::vector<DeviceClient> clients = latest().clients;
    // A pid that cannot be traced and has left may be our own previous run.
    std::erase_if(clients, [&](const DeviceClient& client) {
        return descendsFrom(client, m_launcher) || (!client.isAttached && !client.identified) ||
               (client.service != Service::None && (isOursLingering() || !m_device.isGpu()));
    });
    // The CPU's figures are means already, and so are those of a driver that lags.
    if (!m_device.isGpu() || latest().lagSeconds > 0)
        return clients;
    for (DeviceClient& client : clients) {
        double weighted = 0;
        double seconds = 0;
        for (size_t index = 1; index < m_recent.size(); ++index) {
            const std::vector<DeviceClient>& then = m_recent[index].clients;
            const double weight = std::clamp(m_recent[index].time - m_recent[index - 1].time, 0.01, 0.2);
            if (const auto same = std::ranges::find(then, client.pid, &DeviceClient::pid);
                same != then.end() && same->busyPercent) {
                weighted += *same->busyPercent * weight;
                seconds += weight;
            }
        }
        if (seconds > 0)
            client.busyPercent = weighted / seconds;
    }
    return clients;
}

std::optional<double> IdleGate::othersLoad() const {
    const DeviceSample& sample = latest();
    if (!sample[Sensor::Busy] || !isOursLingering() || sample.visibility == Visibility::None)
        return valueOf(sample[Sensor::Busy]);
    double sum = 0;
    for (const DeviceClient& client : others())
        sum += client.busyPercent.value_or(100);
    return std::min(sum, *sample[Sensor::Busy]);
}

std::map<int, double> IdleGate::background() const {
    std::map<int, double> loads;
    double sum = 0;
    for (const DeviceClient& client : others())
        sum += loads[client.pid] = client.busyPercent.value_or(0);
    if (!m_tolerance.allowsBackground(m_device, latest()) ||
        sum > m_tolerance.idleThreshold(m_device, latest()))
        loads.clear();
    return loads;
}

void IdleGate::add(const DeviceSample& sample, int launcher) {
    m_launcher = launcher;
    m_recent.push_back(sample);
    while (m_recent.size() > 2 && sample.time - m_recent[1].time > meanSeconds)
        m_recent.pop_front();

    const SensorReading& busy = sample[Sensor::Busy];
    const bool lacksSensor = !busy && (busy.error() == Gap::Unsupported || busy.error() == Gap::Denied);
    std::vector<DeviceClient> users = others();
    std::erase_if(users, [](const DeviceClient& client) { return client.busyPercent == 0.0; });
    m_hasStranger = background().empty() && std::ranges::any_of(users, [&](const DeviceClient& client) {
                        return !client.isSelf && m_tolerance.disturbs(client);
                    });
    m_isShutByPresence =
        lacksSensor && !m_hasStranger && std::ranges::any_of(users, [&](const DeviceClient& client) {
            return !client.busyPercent && !client.drawsScreen && client.service == Service::None &&
                   !m_tolerated.contains(client.pid);
        });
    m_looksIdle = busy
                      ? *othersLoad() <= m_tolerance.idleThreshold(m_device, sample) && !m_hasStranger
                      : busy.error() == Gap::Asleep || (lacksSensor && !m_hasStranger && !m_isShutByPresence);
    m_idleSamples =
        m_looksIdle && sample.time >= m_ownWorkUntil ? std::min(m_idleSamples + 1, idleSamplesNeeded) : 0;
    if (m_looksIdle)
        return;
    if (!std::ranges::all_of(users, &DeviceClient::isSelf))
        std::erase_if(users, [](const DeviceClient& client) { return client.isSelf; });
    m_obstacle = lacksSensor ? Text::tr("it is used by %1").with(describeClients(users))
                 : !busy     ? Text::tr("its load cannot be read (%1)").with(gapText(busy.error()))
                 : users.empty()
                     ? Text::tr("it is %1% busy, and no process that can be seen accounts for that")
                           .with(qRound(*busy))
                     : Text::tr("it is %1% busy, used by %2").with(qRound(*busy), describeClients(users));
}

void IdleGate::toleratePresent() {
    for (const DeviceClient& client : latest().clients)
        m_tolerated.insert(client.pid);
}

IdleCheck IdleGate::check(double waitSeconds) const {
    return {isOpen(), othersLoad(), waitSeconds, m_idleSamples,
            m_tolerance.idleThreshold(m_device, latest())};
}

Text IdleGate::obstacle() const {
    return m_obstacle.isEmpty() ? Text::tr("the time was too short for three samples") : m_obstacle;
}

} // namespace pairbench
