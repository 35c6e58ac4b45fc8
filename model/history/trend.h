#pragma once

#include "model/history/trend_point.h"
#include "model/store/store.h"

namespace pairbench {

struct FactChange {
    QString name;
    QString before;
    QString after;
};

struct TrendStep {
    size_t index = 0;    // of the first point after it
    size_t earliest = 0; // it lies after the point before this one
    size_t latest = 0;   // and no later than this one
    double before = 0;   // levels, in the trend's unit
    double after = 0;
    double costRatio = 1;
    std::vector<FactChange> differences{};
};

/// One metric of a workload on one device, over time.
struct Trend {
    QString workload;
    std::vector<TrendPoint> points; // never empty; oldest first, in one unit wherever units convert
    std::vector<TrendStep> steps{};

    const TrendPoint& latest() const { return points.back(); }
    /// Whether this point is not comparable with the one before.
    bool breaksAt(size_t index) const;
    /// Changes of driver, kernel, compiler and power limit since the point before.
    std::vector<FactChange> marksAt(size_t index) const;
    /// The metric, the arm where there are many, and the device.
    QString title() const {
        return latest().key.label() + (latest().arm ? " · " + latest().arm.name() : QString()) + " · " +
               latest().device;
    }
};

/// The one that was measured last comes first.
std::vector<Trend> trendsOf(const QString& workload, const std::vector<TrendPoint>& points);

/// A problem when the workload has no history.
Result<std::vector<Trend>> loadTrends(const Store& store, const QString& workload);

} // namespace pairbench
