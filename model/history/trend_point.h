#pragma once

#include "model/core/units.h"
#include "model/ledger/ledger.h"
#include "model/report/change_wording.h"

namespace pairbench {

/// What may explain a change of speed, by name.
using Facts = std::map<QString, QString>;

/// The facts whose changes are marked on a trend's axis.
inline const QStringList markedFacts{"driver", "kernel", "compiler", "power_limit"};

/// One main metric of one workload in one campaign.
struct TrendPoint {
    QString campaign;
    double started = 0;
    QString device;
    MetricKey key;
    QString unit;
    Better better = Better::Lower;
    QString definition; // a hash of what the workload does, whatever the build
    double value = 0;   // of the arm that was judged, or of a sweep's one build
    std::optional<double> baseline{};
    std::optional<double> costRatio{};
    Facts facts{};
    Arm arm{}; // where a campaign has a point for each of many
    Arm against = Arm::Baseline;

    ChangeWording wording() const { return {better, isTimed(key.name, unit)}; }
};

/// By workload. None for a campaign that measures the machine or old builds, nor for a workload that failed.
std::map<QString, std::vector<TrendPoint>> trendPointsOf(Ledger& ledger);

Json toJson(const TrendPoint& point);
/// Throws std::exception on a key that is absent or of the wrong type.
TrendPoint trendPointFromJson(const Json& json);

} // namespace pairbench
