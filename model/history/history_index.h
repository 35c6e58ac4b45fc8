#pragma once

#include "model/archive/campaign_entry.h"
#include "model/history/trend_point.h"

namespace pairbench {

// Questions about a whole store. They go through index.sqlite, a cache that is brought up to date first, made
// anew when it is damaged, and done without where it cannot be written.

/// Newest first. A campaign that cannot be read is listed as such, and hides no other.
std::vector<CampaignEntry> listCampaigns(const Store& store);

/// Those that have a history, the one that ran last first.
QStringList listWorkloads(const Store& store);

/// By workload, each oldest first.
std::map<QString, std::vector<TrendPoint>> listAllTrendPoints(const Store& store);
/// Oldest first.
std::vector<TrendPoint> listTrendPoints(const Store& store, const QString& workload);

} // namespace pairbench
