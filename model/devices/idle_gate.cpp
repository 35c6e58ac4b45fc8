#include "model/devices/idle_gate.h"

#include "model/devices/sensor_files.h"

namespace pairbench {
namespace {

constexpr int idleSamplesNeeded = 3;
constexpr double usualIdlePercent = 10;
// A compositor keeps an idle desktop's GPU at up to a quarter.
constexpr double desktopIdlePercent = 30;
constexpr double heavyDrawingPercent = 50;

bool isOurs(const DeviceClient& client, int launcher) {
    return launcher != 0 && client.launcher == launcher;
}

} // namespace

bool Tolerance::disturbs(const DeviceClient& client) const {
    return client.busyPercent >=
           (client.drawsScreen ? std::max(strangerPercent, heavyDrawingPercent) : strangerPercent);
}

double Tolerance::idleThreshold(const DeviceInfo& device, const DeviceSample& sample) const {
    const bool isDesktop =
        device.isGpu() &&
        (device.drivesDisplay || std::ranges::any_of(sample.clients, &DeviceClient::drawsScreen));
    return idlePercent.value_or(isDesktop ? desktopIdlePercent : usualIdlePercent);
}

bool Tolerance::isIdle(const DeviceInfo& device, const DeviceSample& sample, int launcher) const {
    const SensorReading& busy = sample[Sensor::Busy];
    if (!busy)
        return busy.error() == Gap::Asleep;
    // A pid that cannot be traced may be our own previous run, which drivers report late.
    return *busy <= idleThreshold(device, sample) &&
           std::ranges::none_of(sample.clients, [&](const DeviceClient& client) {
               return client.identified && !client.isSelf && !isOurs(client, launcher) && disturbs(client);
           });
}

void IdleGate::add(const DeviceSample& sample) {
    const bool idle = m_tolerance.isIdle(m_device, sample, m_launcher);
    m_check.idleSamples = idle ? m_check.idleSamples + 1 : 0;
    m_check.idle = m_check.idleSamples >= idleSamplesNeeded;
    m_check.lastBusy = valueOf(sample[Sensor::Busy]);
    m_check.thresholdPercent = m_tolerance.idleThreshold(m_device, sample);
    if (!idle)
        m_lastNotIdle = sample;
}

IdleCheck IdleGate::check(double waitSeconds) const {
    IdleCheck check = m_check;
    check.waitSeconds = waitSeconds;
    return check;
}

Text IdleGate::obstacle() const {
    const SensorReading& busy = m_lastNotIdle[Sensor::Busy];
    if (m_lastNotIdle.device.isEmpty() && m_check.idleSamples > 0)
        return Text::tr("the time was too short for three samples");
    if (!busy)
        return Text::tr("its load cannot be read (%1)").with(gapText(busy.error()));
    std::vector<DeviceClient> users = m_lastNotIdle.clients;
    std::erase_if(users, [&](const DeviceClient& client) {
        return isOurs(client, m_launcher) || client.busyPercent == 0.0;
    });
    if (users.empty())
        return Text::tr("it is %1% busy, and no process that can be seen accounts for that")
            .with(qRound(*busy));
    return Text::tr("it is %1% busy, used by %2").with(qRound(*busy), describeClients(users));
}

Text describeClients(std::vector<DeviceClient> clients) {
    std::ranges::stable_sort(clients, std::greater(), &DeviceClient::busyPercent);
    clients.resize(std::min<size_t>(clients.size(), 4));
    std::vector<Text> parts;
    parts.reserve(clients.size());
    for (const DeviceClient& client : clients)
        parts.push_back(client.busyPercent
                            ? Text::tr("%1 at %2%").with(client.label(), qRound(*client.busyPercent))
                            : client.label());
    return Text::join(parts, ", ");
}

Text gapText(Gap gap) {
    const std::array texts{Text::tr("not offered"),         Text::tr("asleep"),
                           Text::tr("no permission"),       Text::tr("read failed"),
                           Text::tr("implausible reading"), Text::tr("sensor does not answer"),
                           Text::tr("device is gone"),      Text::tr("no reading yet")};
    return texts.at(static_cast<size_t>(gap));
}

} // namespace pairbench
