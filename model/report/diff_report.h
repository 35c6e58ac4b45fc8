#pragma once

#include "model/report/report.h"
#include "model/sweep/diff.h"

namespace pairbench {

Report reportOf(const Diff& diff);
Json toJson(const Diff& diff);

/// The largest fall comes first.
ReportTable referenceTable(std::vector<ReferenceRatio> ratios, double thresholdPercent);

} // namespace pairbench
