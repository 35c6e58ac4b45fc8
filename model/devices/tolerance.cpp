#include "model/devices/tolerance.h"

namespace pairbench {

namespace {

constexpr double usualIdlePercent = 10;
// A compositor keeps an idle desktop's GPU at up to a quarter.
constexpr double desktopIdlePercent = 30;
constexpr double heavyDrawingPercent = 50;

bool isDesktop(const DeviceInfo& device, const DeviceSample& sample) {
    return device.isGpu() &&
           (device.drivesDisplay || std::ranges::any_of(sample.clients, &DeviceClient::drawsScreen));
}

} // namespace

double Tolerance::limitFor(const DeviceClient& client) const {
    return client.drawsScreen ? std::max(strangerPercent, heavyDrawingPercent) : strangerPercent;
}

double Tolerance::idleThreshold(const DeviceInfo& device, const DeviceSample& sample) const {
    return idlePercent.value_or(isDesktop(device, sample) ? desktopIdlePercent : usualIdlePercent);
}

bool Tolerance::allowsBackground(const DeviceInfo& device, const DeviceSample& sample) const {
    return isDesktop(device, sample) && !idlePercent && strangerPercent == usualStrangerPercent;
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
                           Text::tr("device is gone"),      Text::tr("no reading yet"),
                           Text::tr("left alone to sleep")};
    return texts.at(static_cast<size_t>(gap));
}

} // namespace pairbench
