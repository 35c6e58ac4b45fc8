#include "model/devices/pci_gpu.h"

#include "model/core/files.h"

#include <QFileInfo>

namespace pairbench {

PciGpu::PciGpu(const std::shared_ptr<ProcessTable>& processes, const QString& address, Vendor vendor)
    : m_processes(processes),
      m_machine(processes->machine()),
      m_folder(m_machine.pciFolder(address)),
      m_clients(processes, address) {
    m_info = {address, vendor};
    m_info.driver = QFileInfo(QFile::symLinkTarget(m_folder + "/driver")).fileName();
    m_info.driverVersion = m_machine.text(m_machine.sys + "/module/" + m_info.driver + "/version");
    if (m_info.driverVersion.isEmpty()) // a driver that came with the kernel has the kernel's version
        m_info.driverVersion = m_machine.text(m_machine.proc + "/sys/kernel/osrelease");
    for (const QString& card : namesIn(m_folder + "/drm", "card*")) {
        for (const QString& connector : namesIn(m_folder + "/drm/" + card, card + "-*"))
            m_info.drivesDisplay |= text("drm/" + card + '/' + connector + "/status") == "connected";
    }
}

bool PciGpu::isAsleep() const {
    return text("power/runtime_status") == "suspended";
}

QString PciGpu::listedName() const {
    for (const char* path : {"/usr/share/misc/pci.ids", "/usr/share/hwdata/pci.ids"}) {
        // Vendors start a line; their devices follow, each behind one tab.
        const QByteArray list = readFile(path).value_or(QByteArray());
        const qsizetype vendor = list.indexOf('\n' + text("vendor").mid(2).toLatin1() + "  ");
        const QByteArray wanted = '\t' + text("device").mid(2).toLatin1() + "  ";
        for (qsizetype at = list.indexOf('\n', vendor + 1); vendor >= 0 && at >= 0;
             at = list.indexOf('\n', at + 1)) {
            const QByteArray line = list.mid(at + 1, list.indexOf('\n', at + 1) - at - 1);
            if (line.startsWith(wanted))
                return QString::fromUtf8(line.mid(wanted.size()));
            if (!line.startsWith('\t') && !line.startsWith('#'))
                break;
        }
    }
    return {};
}

DeviceSample PciGpu::sample(double now) {
    if (!m_machine.read(m_folder + "/vendor"))
        return DeviceSample(Gap::Gone);
    // Reading a sensor would wake it, and keep it awake.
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
