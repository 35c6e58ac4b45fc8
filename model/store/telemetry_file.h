#pragma once

#include "model/devices/sample.h"
#include "model/store/store.h"

namespace pairbench {

constexpr const char* othersBusyColumn = "others_busy_percent";

/// Appends samples to metrics.csv, a few at a time. A reading that is missing is an empty cell.
class TelemetryFile {
public:
    explicit TelemetryFile(const CampaignFolder& folder);

    Result<void> add(const DeviceSample& sample);
    Result<void> flush();

private:
    QString m_path;
    QByteArray m_pending;
    double m_flushedAt = 0;
    bool m_hasOthers = true; // a resumed campaign keeps the columns that it began with
};

} // namespace pairbench
