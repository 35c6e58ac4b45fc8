#pragma once

#include "model/core/names.h"
#include "model/devices/sample.h"
#include "model/export/counted_runs.h"
#include "model/report/presented_rows.h"
#include "model/report/result_rows.h"

namespace pairbench {

// Inline SVG for the HTML report, coloured by its style sheet. Each is empty when there is nothing to draw.

/// For a table's cell: the interval against no change and the limit.
QString intervalSvg(const PresentedRow& row, const IntervalScale& scale);
/// Each pair's change; in a sweep, each run's distance from the median.
QString pairsSvg(const ResultRow& row);
/// With a band for each run on the device.
QString loadSvg(const std::vector<DeviceSample>& samples, const QString& device,
                const std::vector<JournalRun>& runs, const Lineup& arms);

/// The class that gives an arm its colour.
QString armStyle(const Lineup& arms, const Arm& arm);

} // namespace pairbench
