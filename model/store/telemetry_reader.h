#pragma once

#include "model/core/json.h"
#include "model/devices/device.h"
#include "model/store/store.h"

#include <QFile>

namespace pairbench {

/// Reads metrics.csv, also while it grows.
class TelemetryReader {
public:
    explicit TelemetryReader(const CampaignFolder& folder) : m_file(folder.telemetry()) {}

    /// The next whole lines, up to `most` of them.
    std::vector<DeviceSample> read(size_t most);

private:
    QFile m_file;
    std::vector<std::optional<Sensor>> m_columns;
    qsizetype m_othersColumn = -1;
};

/// The samples between two times, evenly thinned to about `most` for each device.
std::vector<DeviceSample> readTelemetry(const CampaignFolder& folder, double from, double to, int most);

} // namespace pairbench
