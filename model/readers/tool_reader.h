#pragma once

#include "model/readers/reader.h"
#include "model/readers/tools/tool_results.h"

namespace pairbench {

/// The Reader for every benchmark tool, and for `auto`.
Result<Reading> readToolRun(const ReaderInput& input, const Workload& workload);

std::vector<Measurement> measurementsOf(const ToolResults& results);

} // namespace pairbench
