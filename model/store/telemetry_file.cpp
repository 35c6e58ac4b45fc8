#include "model/store/telemetry_file.h"

#include "model/core/files.h"
#include "model/core/numbers.h"

#include <QFileInfo>

namespace pairbench {

TelemetryFile::TelemetryFile(const CampaignFolder& folder) : m_path(folder.telemetry()) {
    if (QFileInfo(m_path).size() == 0)
        m_pending = "time,device," + allNames<Sensor>().join(',').toUtf8() + ",unavailable\n";
}

Result<void> TelemetryFile::add(const DeviceSample& sample) {
    QStringList cells{QString::number(sample.time, 'f', 3), sample.device};
    QStringList gaps;
    for (const Sensor sensor : allSensors) {
        const SensorReading& reading = sample[sensor];
        if (!reading && reading.error() != Gap::Unsupported)
            gaps << nameOf(sensor) + ':' + nameOf(reading.error());
        cells << (!reading                     ? QString()
                  : sensor == Sensor::Throttle ? nameOf(*sample.throttle())
                                               : numberText(std::round(*reading * 1000) / 1000));
    }
    m_pending += (cells << gaps.join(' ')).join(',').toUtf8() + '\n';
    if (sample.time - m_flushedAt < 1)
        return {};
    m_flushedAt = sample.time;
    return flush();
}

Result<void> TelemetryFile::flush() {
    return m_pending.isEmpty() ? Result<void>() : appendLines(m_path, std::exchange(m_pending, {}));
}

} // namespace pairbench
