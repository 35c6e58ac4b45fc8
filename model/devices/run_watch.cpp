#include "model/devices/run_watch.h"

#include "model/devices/device_monitor.h"
#include "model/devices/sensor_files.h"

namespace pairbench {
namespace {

// NVIDIA averages its load over up to a second, so a shorter run can pass unseen.
constexpr double longEnoughToSeeSeconds = 1;

Measurement sampled(const QString& name, double value, const QString& unit) {
    return {{{}, name}, value, unit, Better::Lower, false};
}

} // namespace

RunWatch::RunWatch(Terms terms, const DeviceSample& before)
    : m_terms(std::move(terms)), m_before(before), m_previous(before) {
    for (const DeviceClient& client : before.clients) {
        // In a container our previous run lingers as an unknown pid, but holds no memory any more.
        if (client.identified || client.memoryBytes)
            m_presentBefore.insert(client.pid);
    }
    addClients(before, false);
}

void RunWatch::addClients(const DeviceSample& sample, bool running) {
    double explained = 0;
    std::optional<double> ownMemory;
    for (const DeviceClient& client : sample.clients) {
        explained += client.busyPercent.value_or(0);
        const bool wasThere = m_presentBefore.contains(client.pid);
        // A client that was there before the run cannot be its work, whatever its pid means.
        const bool mayBeOurs = !client.identified
                                   ? !wasThere || !m_terms.tolerance.disturbs(client) || !running
                                   : m_terms.wrapped && !wasThere && !client.drawsScreen;
        if (client.launcher == m_terms.launcher) {
            m_sawOwnClient |= running;
            m_sawOwnWork |= running && client.busyPercent > 0;
            if (running && client.memoryBytes)
                ownMemory = ownMemory.value_or(0) + *client.memoryBytes;
        } else if (!m_terms.device.isGpu() && (client.isSelf || !m_terms.tolerance.disturbs(client))) {
            continue;
        } else if (mayBeOurs) {
            m_doubt = client.identified
                          ? Text::tr("%1 appeared during the run, and may be the wrapper's own work")
                                .with(client.label())
                          : Text::tr("the driver reports pid %1, which cannot be traced from here")
                                .with(client.pid);
        } else if (m_terms.tolerance.disturbs(client)) {
            if (std::ranges::count(m_strangers, client.pid, &DeviceClient::pid) == 0)
                m_strangers.push_back(client);
        } else if (client.drawsScreen) {
            m_displayPercent = std::max(m_displayPercent, client.busyPercent);
        } else if (client.busyPercent) {
            m_bystanders.insert(client.label());
        } else if (running) {
            m_doubt =
                Text::tr("%1 is attached to the device, and its load cannot be read").with(client.label());
        }
    }
    m_ownPeakMemory = std::max(m_ownPeakMemory, ownMemory);
    if (sample.visibility == Visibility::None && (running || !m_terms.device.isGpu()))
        m_doubt = Text::tr("the device's other users cannot be seen from here");
    m_partlyHidden |= sample.visibility == Visibility::OwnUser;
    if (running)
        m_unexplainedSum += std::max(sample[Sensor::Busy].value_or(0) - explained, 0.0);
}

void RunWatch::addEnergy(const DeviceSample& sample) {
    const SensorReading& power = sample[Sensor::Power];
    const double seconds = sample.time - m_previous.time;
    const double counted = sample[Sensor::Energy].value_or(0) - m_previous[Sensor::Energy].value_or(INFINITY);
    // A counter is exact once it has been seen to advance; some stand still for ever.
    const bool counterWorks =
        sample[Sensor::Energy].value_or(0) > m_before[Sensor::Energy].value_or(INFINITY);
    if (counterWorks && counted >= 0)
        m_integratedJoules += counted;
    else if (power)
        m_integratedJoules += *power * seconds;
    else
        return;
    m_integratedSeconds += seconds;
}

void RunWatch::add(const DeviceSample& sample) {
    ++m_samples;
    addClients(sample, true);
    addEnergy(sample);
    if (const SensorReading& busy = sample[Sensor::Busy]; busy || busy.error() == Gap::Asleep) {
        ++m_busyReadings;
        m_peakBusy = std::max(m_peakBusy, busy.value_or(0));
    }
    m_devicePeakMemory = std::max(m_devicePeakMemory, valueOf(sample[Sensor::Memory]));
    m_throttled |= sample.throttle() == Throttle::Thermal;
    m_powerCapped |= sample.throttle() == Throttle::Power;
    m_previous = sample;
}

std::optional<Text> RunWatch::doubt() const {
    if (m_doubt || !m_terms.device.isGpu())
        return m_doubt;
    if (!m_terms.placed)
        return Text::tr("an inherited GPU mask could not be resolved, so the run may have used another GPU");
    if (m_samples == 0 || m_busyReadings < m_samples)
        return Text::tr("the device's load could not be read throughout");
    const double allowed = std::max(m_terms.tolerance.strangerPercent, m_before[Sensor::Busy].value_or(0));
    if (m_unexplainedSum / m_samples > allowed && (m_partlyHidden || !m_sawOwnClient))
        return m_partlyHidden
                   ? Text::tr(
                         "the device was busy, and the processes of other users or containers cannot be seen")
                   : Text::tr("the device was busy, but the driver names no process of this run");
    if (m_before[Sensor::Busy].value_or(0) > m_terms.tolerance.idleThreshold(m_terms.device, m_before) &&
        !m_terms.tolerance.idlePercent &&
        std::ranges::none_of(m_before.clients,
                             [&](const DeviceClient& client) { return client.launcher == m_terms.launcher; }))
        return Text::tr(
            "the device was busy before the run, and no process that can be seen accounts for that");
    return std::nullopt;
}

Observation RunWatch::observation(double wallSeconds) const {
    Observation result;
    result.device = m_terms.device.id;
    const std::optional<Text> reason = doubt();
    result.contention = isDisturbed() ? Contention::Disturbed
                        : reason      ? Contention::Unknown
                                      : Contention::Clean;
    result.contentionDetail =
        (isDisturbed() ? describeClients(m_strangers) : reason.value_or(Text())).english();
    std::ranges::transform(m_strangers, std::back_inserter(result.intruderPids), &DeviceClient::pid);
    if (!m_terms.device.isGpu())
        return result;

    result.gpuBusyBefore = valueOf(m_before[Sensor::Busy]);
    result.bystanders = QStringList(m_bystanders.begin(), m_bystanders.end());
    result.displayBusyPercent = m_displayPercent;
    result.throttled = m_throttled;
    result.powerCapped = m_powerCapped;
    const double background = std::max(m_before[Sensor::Busy].value_or(0), m_displayPercent.value_or(0));
    if (m_sawOwnWork || (wallSeconds >= samplePeriodSeconds && m_peakBusy > std::min(background, 50.0)))
        result.gpuActivity = GpuActivity::Seen;
    else if (wallSeconds >= longEnoughToSeeSeconds && m_samples > 0 && m_busyReadings == m_samples)
        result.gpuActivity = GpuActivity::None;
    else
        result.gpuActivity = GpuActivity::Unobserved;
    return result;
}

std::vector<Measurement> RunWatch::sampledMetrics(double wallSeconds) const {
    std::vector<Measurement> metrics;
    if (!m_terms.device.isGpu() || wallSeconds < samplePeriodSeconds)
        return metrics;
    const SensorReading& memoryBefore = m_before[Sensor::Memory];
    if (m_ownPeakMemory)
        metrics.push_back(sampled(resourceMetrics::gpuPeakMemory, *m_ownPeakMemory, "bytes"));
    if (m_devicePeakMemory && (memoryBefore || memoryBefore.error() == Gap::Asleep))
        metrics.push_back(sampled(resourceMetrics::gpuMemoryRise,
                                  std::max(*m_devicePeakMemory - memoryBefore.value_or(0), 0.0), "bytes"));
    // The samples reach a little past both ends of the run, so their mean power is scaled to its length.
    if (m_integratedSeconds >= wallSeconds / 2)
        metrics.push_back(
            sampled(resourceMetrics::gpuEnergy, m_integratedJoules / m_integratedSeconds * wallSeconds, "J"));
    return metrics;
}

} // namespace pairbench
