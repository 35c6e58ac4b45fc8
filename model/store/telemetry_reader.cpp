#include "model/store/telemetry_reader.h"

#include "model/formats/text_scan.h"
#include "model/store/telemetry_file.h"

#include <QHash>

namespace pairbench {

std::vector<DeviceSample> TelemetryReader::read(size_t most) {
    std::vector<DeviceSample> samples;
    if (!m_file.isOpen() && !m_file.open(QIODevice::ReadOnly))
        return samples;
    while (samples.size() < most) {
        const qint64 start = m_file.pos();
        const QByteArray line = m_file.readLine(4096);
        if (!line.endsWith('\n')) {
            m_file.seek(start);
            break;
        }
        const QByteArrayList cells = line.trimmed().split(',');
        if (m_columns.empty()) {
            m_othersColumn = cells.indexOf(othersBusyColumn);
            for (const QByteArray& name : cells)
                m_columns.push_back(fromName<Sensor>(QString::fromUtf8(name)));
        }
        const std::optional<double> time = numberIn({cells[0].begin(), cells[0].end()});
        if (!time || cells.size() != std::ssize(m_columns) || cells.size() < 2)
            continue;
        DeviceSample& sample = samples.emplace_back();
        sample.time = *time;
        sample.device = QString::fromUtf8(cells[1]);
        for (qsizetype index = 2; index < cells.size(); ++index) {
            const QByteArray& cell = cells[index];
            if (!m_columns[index] || cell.isEmpty())
                continue;
            if (const std::optional<double> value = numberIn({cell.begin(), cell.end()}))
                sample[*m_columns[index]] = *value;
            else if (const std::optional<Throttle> throttle = fromName<Throttle>(QString::fromUtf8(cell)))
                sample[*m_columns[index]] = readingOf(*throttle);
        }
        if (const double others = cells.value(m_othersColumn).toDouble(); others > 0)
            sample.clients.push_back({.identified = true, .busyPercent = others});
        sample.discardImplausible();
    }
    return samples;
}

std::vector<DeviceSample> readTelemetry(const CampaignFolder& folder, double from, double to, int most) {
    std::vector<DeviceSample> kept;
    QHash<QString, double> due;
    TelemetryReader reader(folder);
    for (auto samples = reader.read(10'000); !samples.empty() && samples.front().time <= to;
         samples = reader.read(10'000)) {
        for (DeviceSample& sample : samples) {
            if (sample.time < due.value(sample.device, from) || sample.time > to)
                continue;
            due[sample.device] = sample.time + (to - from) / most;
            kept.push_back(std::move(sample));
        }
    }
    return kept;
}

} // namespace pairbench
