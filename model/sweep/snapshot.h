#pragma once

#include "model/core/json.h"
#include "model/core/measurement.h"

namespace pairbench {

/// The one workload of a campaign that was imported from a result file.
inline const QString importedWorkload = QStringLiteral("imported");

/// The values of one build at one time, from a campaign or from a result file.
struct Snapshot {
    struct Row {
        QString workload; // empty for a result file
        Measurement measured;
        bool samplesAreRuns = false;
    };
    struct Gap {
        QString workload;
        Omission omission;
    };

    QString title;
    QString campaign{};
    std::vector<Row> rows{};
    std::vector<Gap> gaps{};
    std::map<QString, QString> system{};
    QStringList ours{};

    bool namesWorkloads() const;
};

Json toJson(const Snapshot& snapshot);
/// Throws std::exception on a key that is absent or of the wrong type.
Snapshot snapshotFromJson(const Json& json);

/// "workload case", or whichever of them there is.
QString caseLabel(const QString& workload, const QString& caseName);

} // namespace pairbench
