#pragma once

#include "model/core/run_record.h"
#include "model/store/store.h"

namespace pairbench {

struct StoredRun {
    QString folder;
    QString name; // within its workload, such as 3-candidate or uncounted/3-baseline-attempt0
    std::optional<RunRecord> record;
};

/// The run folders of a workload where they lie now: the counted ones in order, then the others.
std::vector<StoredRun> listStoredRuns(const CampaignFolder& campaign, const QString& workload);

/// The end of a log as a text view can show it.
QString logTail(const QString& path, qint64 bytes);

/// The end of each of a run's logs, under its name, without colour codes.
QString logExcerpt(const QString& runFolder, qint64 bytesOfEach);

} // namespace pairbench
