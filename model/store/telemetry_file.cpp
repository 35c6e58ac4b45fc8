#include "model/store/telemetry_file.h"

#include "model/core/files.h"
#include "model/core/numbers.h"

#include <QFile>

namespace pairbench {

TelemetryFile::TelemetryFile(const CampaignFolder& folder) : m_path(folder.telemetry()) {
    if (QFile file(m_path); file.open(QIODevice::ReadOnly) && file.size() > 0)
        m_hasOthers = file.readLine(4096).contains(othersBusyColumn);
    else
        m_pending = "time,device," + allNames<Sensor>().join(',').toUtf8() + ",unavailable," +
                    othersBusyColumn + '\n';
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
    cells << gaps.join(' ');
    if (const std::optional<double> others = sample.othersBusyPercent(); m_hasOthers)
        cells << (others ? numberText(std::round(*others)) : QString());
    m_pending += cells.join(',').toUtf8() + '\n';
    if (sample.time - m_flushedAt < 1)
        return {};
    m_flushedAt = sample.time;
    return flush();
}

Result<void> TelemetryFile::flush() {
    return m_pending.isEmpty() ? Result<void>() : appendLines(m_path, std::exchange(m_pending, {}));
}

} // namespace pairbench
