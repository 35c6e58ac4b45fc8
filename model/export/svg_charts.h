#pragma once

#include "model/core/names.h"
#include "model/devices/sample.h"
#include "model/report/result_rows.h"

namespace pairbench {

// Inline SVG for the HTML report, coloured by its style sheet. Each is empty when there is nothing to draw.

/// Each row's interval against no change and its limit.
QString intervalsSvg(const std::vector<ResultRow>& rows);
/// Each pair's change; in a sweep, each run's distance from the median.
QString pairsSvg(const ResultRow& row);
QString loadSvg(const std::vector<DeviceSample>& samples, const QString& device);

} // namespace pairbench
