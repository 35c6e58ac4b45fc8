#include "model/devices/amd_gpu.h"

#include "model/core/files.h"

namespace pairbench {

AmdGpu::AmdGpu(const std::shared_ptr<ProcessTable>& processes, const QString& address)
    : PciGpu(processes, address, Vendor::Amd),
      m_hwmon(findHwmon(m_machine, m_folder + "/hwmon", {"amdgpu"})),
      m_kfd(m_machine, address) {
    m_info.name = marketingName();
    m_info.firmware = text("vbios_version");
    m_kfd.describe(m_info);
    if (!isAsleep()) {
        m_info.integrated =
            AmdMetrics::isOfApu(m_machine.read(m_folder + "/gpu_metrics").value_or(QByteArray()));
        m_info.powerLimitWatts = valueOf(readSensor(m_machine, m_hwmon + "/power1_cap", 1e-6));
    }
    // Without that table, an APU still shows by a carve-out that no card is as small as.
    m_info.integrated |= memory("total").value_or(INFINITY) < 0x1p30;
    m_info.memoryBytes = valueOf(memory("total"));
}

QString AmdGpu::marketingName() const {
    if (QString name = text("product_name"); !name.isEmpty())
        return name;
    // libdrm's own table, read directly because asking libdrm would wake the GPU: "744C,\tC8,\tname".
    const QString row =
        '\n' + text("device").mid(2).toUpper() + ",\t" + text("revision").mid(2).toUpper() + ",\t";
    const QString table = QString::fromUtf8(readFile("/usr/share/libdrm/amdgpu.ids").value_or(QByteArray()));
    if (const qsizetype at = table.indexOf(row); at >= 0)
        return table.mid(at + row.size()).section('\n', 0, 0);
    const QString listed = listedPciName(m_info.pciIds);
    return "AMD " + (listed.isEmpty() ? "GPU " + text("device").mid(2) : listed);
}

// On an APU, "VRAM" is a small carve-out and most buffers live in system memory (GTT).
SensorReading AmdGpu::memory(const QString& suffix) const {
    const SensorReading video = readSensor(m_machine, m_folder + "/mem_info_vram_" + suffix);
    const SensorReading system = readSensor(m_machine, m_folder + "/mem_info_gtt_" + suffix);
    return video && system && m_info.integrated ? SensorReading(*video + *system) : video;
}

void AmdGpu::readSensors(double, DeviceSample& sample) {
    sample[Sensor::Busy] = readSensor(m_machine, m_folder + "/gpu_busy_percent");
    sample[Sensor::Memory] = memory("used");
    sample[Sensor::Temperature] =
        readFirstSensor(m_machine, {m_hwmon + "/temp1_input", m_hwmon + "/temp2_input"}, 1e-3);
    sample[Sensor::Power] =
        readFirstSensor(m_machine, {m_hwmon + "/power1_average", m_hwmon + "/power1_input"}, 1e-6);
    sample[Sensor::Clock] = readSensor(m_machine, m_hwmon + "/freq1_input", 1e-6);
    sample[Sensor::MemoryClock] = readSensor(m_machine, m_hwmon + "/freq2_input", 1e-6);
    if (const KernelFile table = m_machine.read(m_folder + "/gpu_metrics"))
        m_metrics.read(*table, sample);
    else
        sample[Sensor::Throttle] = std::unexpected(gapFromErrno(table.error()));
    sample.energyScope = m_info.integrated ? QStringLiteral("package") : QStringLiteral("card");
    m_kfd.addClients(*m_processes, m_info.memoryBytes.value_or(0x1p50), sample);
}

} // namespace pairbench
