#pragma once

#include "model/formats/tool_results.h"
#include "model/readers/reader.h"

namespace pairbench {

/// The Reader for every benchmark tool, and for `auto`.
Result<Reading> readToolRun(const ReaderInput& input, const Workload& workload);

std::vector<Measurement> measurementsOf(const ToolResults& results);

} // namespace pairbench
