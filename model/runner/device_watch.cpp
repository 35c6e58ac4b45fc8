#include "model/runner/device_watch.h"

namespace pairbench {

bool RunEvidence::voidsWhenDisturbed() {
    return retriesDisturbed.value_or(judged().device().isGpu());
}

Observation RunEvidence::observation() {
    Observation observed = judged().observation();
    if (observed.device != onDevice.device().id)
        observed.unusedGpu = onDevice.device().id;
    else
        observed.idleCheck = idleCheck;
    observed.uncontended =
        observed.idleCheck && observed.idleCheck->idle && observed.contention == Contention::Clean;
    return observed;
}

DeviceWatch::DeviceWatch(DeviceInfo device, std::optional<DeviceInfo> standIn, Tolerance tolerance)
    : m_device(std::move(device)),
      m_standIn(std::move(standIn)),
      m_tolerance(tolerance),
      m_gate(m_device, tolerance) {
    if (m_standIn)
        m_standInGate.emplace(*m_standIn, tolerance);
}

void DeviceWatch::add(DeviceSample sample, int launcher) {
    const bool isOfDevice = sample.device == m_device.id;
    if (!isOfDevice && (!m_standIn || sample.device != m_standIn->id))
        return;
    // The other parts of a divided GPU have their own users, whose work is in the card's load.
    if (isOfDevice && !m_device.parts.empty()) {
        std::erase_if(sample.clients, [&](const DeviceClient& client) {
            return !client.parts.isEmpty() && !client.parts.contains(m_device.parts.front().name);
        });
        if (sample[Sensor::Busy])
            sample[Sensor::Busy] = std::unexpected(Gap::Unsupported);
    }
    m_samples += isOfDevice ? 1 : 0;
    (isOfDevice ? m_gate : *m_standInGate).add(sample, launcher);
    std::erase_if(m_runs, [](const auto& run) { return run.expired(); });
    for (const auto& held : m_runs) {
        const std::shared_ptr<RunEvidence> run = held.lock();
        if (isOfDevice || run->onStandIn)
            (isOfDevice ? run->onDevice : *run->onStandIn).add(sample);
    }
}

std::shared_ptr<RunEvidence> DeviceWatch::beginRun(double now, int launcher, Reach reach, const Text& doubt) {
    const Text ofDevice =
        doubt.isEmpty() && !m_device.parts.empty()
            ? Text::tr("the run had a part of the GPU, and the sensors cover the whole card")
            : doubt;
    auto run = std::make_shared<RunEvidence>(
        RunWatch({m_device, m_tolerance, launcher, reach, ofDevice, m_gate.othersLoad(), m_gate.background()},
                 m_gate.latest(), now));
    if (m_standIn && !m_isUsedByWorkload)
        run->onStandIn.emplace(RunWatch::Terms{*m_standIn, m_tolerance, launcher, reach, doubt},
                               m_standInGate->latest(), now);
    m_runs.push_back(run);
    return run;
}

void DeviceWatch::noteUse(bool usedDevice) {
    m_expectsUse = m_isUsedByWorkload = m_isUsedByWorkload || usedDevice;
}

} // namespace pairbench
