#include "model/devices/run_account.h"

#include "model/devices/sensor_files.h"
#include "model/devices/tolerance.h"

#include <cmath>

namespace pairbench {

RunAccount::RunAccount(const DeviceSample& before, int launcher)
    : m_launcher(launcher), m_previous(before), m_firstEnergy(before[Sensor::Energy]) {
    for (const DeviceClient& client : before.clients)
        uses[{client.pid, client.identified}] = {.client = client, .wasThere = client.isAttached};
}

void RunAccount::addClients(const DeviceSample& sample, const Span& run, double seconds) {
    const bool isLate = sample.lagSeconds > 0;
    for (const DeviceClient& client : sample.clients) {
        Use& use = uses[{client.pid, client.identified}];
        use.client = client;
        if (client.news)
            use.busySeconds += client.news->span.overlapWith(run) * client.news->percent / 100;
        else if (client.busyPercent && !isLate)
            use.busySeconds += seconds * *client.busyPercent / 100;
        else if (!client.busyPercent && client.isAttached)
            use.unknownSeconds += seconds * (isLate ? 100 : sample[Sensor::Busy].value_or(100)) / 100;
        if (isPastEnd || !client.isAttached)
            continue;
        use.isInRun = true;
        use.stays = sample.time > run.to;
        if (!use.stays)
            use.peakMemory = std::max(use.peakMemory, client.memoryBytes);
    }
    // A process takes its counters with it, so its last load stands for its last moments.
    for (const DeviceClient& client : isLate ? std::vector<DeviceClient>() : m_previous.clients) {
        if (std::ranges::count(sample.clients, client.pid, &DeviceClient::pid) == 0 &&
            !descendsFrom(client, m_launcher))
            uses[{client.pid, client.identified}].busySeconds +=
                seconds * client.busyPercent.value_or(0) / 200;
    }
}

void RunAccount::addState(const DeviceSample& sample, double seconds) {
    std::optional<double> ownMemory;
    double others = 0;
    for (const DeviceClient& client : sample.clients) {
        const bool isOurs =
            client.isAttached && (descendsFrom(client, m_launcher) || client.service == Service::Named);
        others += isOurs ? 0 : client.busyPercent.value_or(0);
        if (isOurs && client.memoryBytes)
            ownMemory = ownMemory.value_or(0) + *client.memoryBytes;
    }
    ownPeakMemory = std::max(ownPeakMemory, ownMemory);
    devicePeakMemory = std::max(devicePeakMemory, valueOf(sample[Sensor::Memory]));
    peakOwnOrUnexplained = std::max(peakOwnOrUnexplained, sample[Sensor::Busy].value_or(0) - others);
    if (sample.throttle() == Throttle::Thermal) {
        ++slowedSamples;
        slowedSeconds += seconds;
    }
    wasWarm |= sample.throttle() >= Throttle::Warm;
    wasCapped |= sample.throttle() == Throttle::Power;
}

void RunAccount::addEnergy(const DeviceSample& sample, double seconds) {
    const double counted = sample[Sensor::Energy].value_or(0) - m_previous[Sensor::Energy].value_or(INFINITY);
    // A counter is exact once it has been seen to advance; some stand still for ever.
    const bool counterWorks = sample[Sensor::Energy].value_or(0) > m_firstEnergy.value_or(INFINITY) &&
                              sample.energyScope == m_previous.energyScope;
    if (counterWorks && counted >= 0)
        joules += counted * seconds / (sample.time - m_previous.time);
    else if (const SensorReading& power =
                 isPastEnd && meteredSeconds > 0 ? m_previous[Sensor::Power] : sample[Sensor::Power])
        joules += *power * seconds;
    else
        return;
    meteredSeconds += seconds;
    energyScope = sample.energyScope;
}

void RunAccount::add(const DeviceSample& sample, const Span& run) {
    const double seconds = Span{m_previous.time, sample.time}.overlapWith(run);
    addClients(sample, run, seconds);
    isPastEnd |= sample.time > run.to;
    const SensorReading& busy = sample[Sensor::Busy];
    if (busy || busy.error() != Gap::Blocked)
        reportedUntil = std::max(reportedUntil, sample.time - sample.unreportedSeconds);
    if (seconds > 0) {
        // What a sensor shows after the end is about the run only when there was no sample in it.
        if (!isPastEnd || coveredSeconds == 0)
            addState(sample, seconds);
        addEnergy(sample, seconds);
        coveredSeconds += seconds;
        hasBusyGap |= !busy && busy.error() != Gap::Asleep;
        lacksLoadSensor |= !busy && busy.error() == Gap::Unsupported;
        visibility = std::min(visibility, sample.visibility);
        double unexplained = busy.value_or(0);
        for (const DeviceClient& client : sample.clients)
            unexplained -= client.busyPercent.value_or(0);
        // The last interval holds our own process's end, whose counters are gone.
        if (!isPastEnd || coveredSeconds == seconds)
            unexplainedSeconds += std::max(unexplained, 0.0) / 100 * seconds;
    }
    m_previous = sample;
}

} // namespace pairbench
