#pragma once

#include "model/history/trend.h"
#include "model/report/report.h"

namespace pairbench {

/// "kernel 6.1.0 → 6.5.0, driver …"
Text describeChanges(const std::vector<FactChange>& changes);

/// The finding in a sentence, with a table of the steps and one of the campaigns.
Report reportOf(const Trend& trend);

Json toJson(const std::vector<Trend>& trends);

} // namespace pairbench
