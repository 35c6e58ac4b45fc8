#pragma once

#include "model/core/json.h"
#include "model/core/measurement.h"
#include "model/core/names.h"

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

    /// Why a sweep has no baseline after all. `title` or `campaign` then says what was found in its place.
    enum class Absence { Gone, OfOtherPlan };

    QString title;
    QString campaign{};
    std::vector<Row> rows{};
    std::vector<Gap> gaps{};
    std::map<QString, QString> system{};
    QStringList ours{};
    std::optional<Absence> absence{};

    bool namesWorkloads() const;
};

constexpr auto namesOf(Snapshot::Absence) {
    return std::array{"gone", "of_other_plan"};
}

Json toJson(const Snapshot& snapshot);
/// Throws std::exception on a key that is absent or of the wrong type.
Snapshot snapshotFromJson(const Json& json);

/// "workload case", or whichever of them there is.
QString caseLabel(const QString& workload, const QString& caseName);

} // namespace pairbench
