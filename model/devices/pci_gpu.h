#pragma once

#include "model/devices/device.h"
#include "model/devices/drm_clients.h"
#include "model/devices/sensor_files.h"

namespace pairbench {

/// What AMD's and Intel's GPUs share: a PCI folder in sysfs, runtime sleep, and clients in fdinfo.
class PciGpu : public Device {
public:
    DeviceSample sample(double now) final;

protected:
    PciGpu(const std::shared_ptr<ProcessTable>& processes, const QString& address, Vendor vendor);

    /// Called only while the GPU is awake. The sample already lists the DRM clients.
    virtual void readSensors(double now, DeviceSample& sample) = 0;

    bool isAsleep() const { return m_machine.isAsleep(m_info.id); }
    QString text(const QString& file) const { return m_machine.text(m_folder + '/' + file); }

    std::shared_ptr<ProcessTable> m_processes;
    const Machine& m_machine;
    QString m_folder;

private:
    DrmClients m_clients;
};

} // namespace pairbench
