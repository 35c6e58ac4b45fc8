#pragma once

#include "model/devices/pci_gpu.h"

namespace pairbench {

/// Both of Intel's drivers, i915 and xe, which offer the same sensors under different names.
class IntelGpu final : public PciGpu {
public:
    IntelGpu(const std::shared_ptr<ProcessTable>& processes, const QString& address);

private:
    void readSensors(double now, DeviceSample& sample) override;
    SensorReading busy(double now, const DeviceSample& sample);
    SensorReading throttle() const;
    void readEnergy(double now, DeviceSample& sample);

    struct EnergyCounter {
        QString file;
        QString scope;
        CounterRate rate{};
        bool hasMoved = false;
    };

    QString m_clockFile;
    QString m_idleFile;
    QString m_throttleStatusFile;
    QString m_throttleReasonPrefix;
    QString m_hwmon;
    CounterRate m_idleRate;
    std::vector<EnergyCounter> m_energy; // the card's first
};

} // namespace pairbench
