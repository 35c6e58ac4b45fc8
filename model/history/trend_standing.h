#pragma once

#include "model/history/trend.h"

#include <QSet>

namespace pairbench {

/// The cost ratio from the start of a trend's latest stretch to its end, where a steady slope of 3% or more
/// fits it better than its steps do.
std::optional<double> creepOf(const Trend& trend);
/// The commits on both sides of a step; empty unless both were built from different ones.
QStringList commitsAround(const TrendStep& step);

struct TrendStanding {
    std::shared_ptr<const Trend> trend;
    double costRatio = 1; // of its creep or its latest step
    Text words{};
};

/// Every series of the store, or of these campaigns, the worst first.
std::vector<TrendStanding> standingsOfTrends(const Store& store, const QSet<QString>& campaigns = {});

} // namespace pairbench
