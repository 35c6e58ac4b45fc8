#pragma once

#include "model/devices/amd_metrics.h"
#include "model/devices/kfd.h"
#include "model/devices/pci_gpu.h"

namespace pairbench {

class AmdGpu final : public PciGpu {
public:
    AmdGpu(const std::shared_ptr<ProcessTable>& processes, const QString& address);

private:
    void readSensors(double now, DeviceSample& sample) override;
    QString marketingName() const;
    SensorReading memory(const QString& suffix) const;

    QString m_hwmon;
    KfdCard m_kfd;
    AmdMetrics m_metrics;
};

} // namespace pairbench
