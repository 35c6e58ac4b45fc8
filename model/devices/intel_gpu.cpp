#include "model/devices/intel_gpu.h"

#include <QFileInfo>

namespace pairbench {

IntelGpu::IntelGpu(const std::shared_ptr<ProcessTable>& processes, const QString& address)
    : PciGpu(processes, address, Vendor::Intel),
      m_hwmon(findHwmon(m_machine, m_folder + "/hwmon", {"i915", "xe"})) {
    const QString listed = listedPciName(m_info.pciIds);
    m_info.name = "Intel " + (listed.isEmpty() ? "GPU " + text("device").mid(2) : listed);
    m_info.integrated = address.endsWith(":00:02.0"); // where every Intel processor has its graphics
    for (const char* limit : {"power1_cap", "power1_max", "power2_cap", "power2_max"}) {
        // Zero is a limit that is switched off.
        if (const double watts =
                isAsleep() ? 0 : readSensor(m_machine, m_hwmon + '/' + limit, 1e-6).value_or(0);
            watts > 0 && !m_info.powerLimitWatts)
            m_info.powerLimitWatts = watts;
    }
    for (const auto& [channel, usualLabel] : {std::pair{"/energy1_", "card"}, {"/energy2_", "pkg"}}) {
        const QString label = m_machine.text(m_hwmon + channel + "label");
        m_energy.push_back({m_hwmon + channel + "input",
                            (label.isEmpty() ? usualLabel : label) == "pkg" ? "package" : "card"});
    }

    if (const QString tile = m_folder + "/tile0/gt0/"; QFileInfo::exists(tile)) {
        m_clockFile = tile + "freq0/act_freq";
        m_idleFile = tile + "gtidle/idle_residency_ms";
        m_throttleStatusFile = tile + "freq0/throttle/status";
        m_throttleReasonPrefix = tile + "freq0/throttle/reason_";
    } else {
        const QString engine = m_folder + "/drm/" + namesIn(m_folder + "/drm", "card*").value(0) + "/gt/gt0/";
        m_clockFile = engine + "rps_act_freq_mhz";
        m_idleFile = engine + "rc6_residency_ms";
        m_throttleStatusFile = engine + "throttle_reason_status";
        m_throttleReasonPrefix = engine + "throttle_reason_";
    }
}

// There is no busy figure for the device. The clients' sum is exact when all can be seen; otherwise the
// time out of idle is an upper bound, which errs towards waiting.
SensorReading IntelGpu::busy(double now, const DeviceSample& sample) {
    const SensorReading idleShare = m_idleRate.update(readSensor(m_machine, m_idleFile, 1e-3), now);
    const bool allCounted = sample.visibility == Visibility::All && !sample.clients.empty() &&
                            std::ranges::all_of(sample.clients, [](const auto& client) {
                                return client.busyPercent.has_value();
                            });
    if (!allCounted)
        return idleShare ? SensorReading(std::clamp(100 * (1 - *idleShare), 0.0, 100.0)) : idleShare;
    double sum = 0;
    for (const DeviceClient& client : sample.clients)
        sum += *client.busyPercent;
    return std::min(sum, 100.0);
}

SensorReading IntelGpu::throttle() const {
    const SensorReading status = readSensor(m_machine, m_throttleStatusFile);
    if (!status || *status == 0)
        return status;
    const auto isSet = [&](const char* reason) {
        return readSensor(m_machine, m_throttleReasonPrefix + reason).value_or(0) != 0;
    };
    return readingOf(isSet("thermal") || isSet("prochot") ? Throttle::Thermal : Throttle::Power);
}

// Some kernels offer a counter that stands still. A GPU that is awake always draws power, so that is no
// reading.
void IntelGpu::readEnergy(double now, DeviceSample& sample) {
    for (EnergyCounter& counter : m_energy) {
        const SensorReading joules = readSensor(m_machine, counter.file, 1e-6);
        const SensorReading watts = counter.rate.update(joules, now);
        counter.hasMoved |= watts.value_or(0) > 0;
        if (counter.hasMoved) {
            sample[Sensor::Energy] = joules;
            sample[Sensor::Power] = watts;
            sample.energyScope = counter.scope;
            return;
        }
        const Gap gap = !joules ? joules.error() : watts ? Gap::Implausible : Gap::Starting;
        sample[Sensor::Energy] = sample[Sensor::Power] =
            std::unexpected(std::max(gap, sample[Sensor::Power].error()));
    }
}

void IntelGpu::readSensors(double now, DeviceSample& sample) {
    sample[Sensor::Busy] = busy(now, sample);
    sample[Sensor::Clock] = readSensor(m_machine, m_clockFile);
    sample[Sensor::Throttle] = throttle();
    readEnergy(now, sample);
    sample[Sensor::Temperature] =
        readFirstSensor(m_machine, {m_hwmon + "/temp1_input", m_hwmon + "/temp2_input"}, 1e-3);
}

} // namespace pairbench
