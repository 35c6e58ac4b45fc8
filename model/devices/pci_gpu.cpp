#include "model/devices/pci_gpu.h"

#include <QFileInfo>

namespace pairbench {

PciGpu::PciGpu(const std::shared_ptr<ProcessTable>& processes, const QString& address, Vendor vendor)
    : m_processes(processes),
      m_machine(processes->machine()),
      m_folder(m_machine.pciFolder(address)),
      m_clients(processes, address) {
    m_info = {address, vendor};
    m_info.pciIds = m_machine.pciIds(address);
    m_info.driver = QFileInfo(QFile::symLinkTarget(m_folder + "/driver")).fileName();
    m_info.driverVersion = m_machine.text(m_machine.sys + "/module/" + m_info.driver + "/version");
    if (m_info.driverVersion.isEmpty()) // a driver that came with the kernel has the kernel's version
        m_info.driverVersion = m_machine.text(m_machine.proc + "/sys/kernel/osrelease");
    for (const QString& card : namesIn(m_folder + "/drm", "card*")) {
        for (const QString& connector : namesIn(m_folder + "/drm/" + card, card + "-*"))
            m_info.drivesDisplay |= text("drm/" + card + '/' + connector + "/status") == "connected";
    }
}

DeviceSample PciGpu::sample(double now) {
    if (!m_machine.read(m_folder + "/vendor"))
        return DeviceSample(Gap::Gone);

    if (isAsleep()) {
        DeviceSample sample(Gap::Asleep);
        sample.visibility = Visibility::All;
        return sample;
    }
    DeviceSample sample;
    m_clients.sample(now, sample);
    readSensors(now, sample);
    return sample;
}

} // namespace pairbench
