#pragma once

#include "model/report/report.h"

namespace pairbench {

/// The workloads that have a `grid`, with a line for each of their cases and the best of each line marked.
ReportTable gridTable(const Summary& summary);

} // namespace pairbench
