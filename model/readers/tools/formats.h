#pragma once

#include "model/readers/tools/tool_results.h"

namespace pairbench {

// One function for each tool, in a file of its own. Each leaves `results` unrecognised when the text is not
// its tool's. docs/readers.md has their keys and metrics.
void readLlamaBench(const ToolInput& input, ToolResults& results);
void readTirBench(const ToolInput& input, ToolResults& results);
void readGoogleBenchmark(const ToolInput& input, ToolResults& results);
void readNvbench(const ToolInput& input, ToolResults& results);
void readHyperfine(const ToolInput& input, ToolResults& results);
void readCriterion(const ToolInput& input, ToolResults& results);
void readPytestBenchmark(const ToolInput& input, ToolResults& results);
void readGo(const ToolInput& input, ToolResults& results);

} // namespace pairbench
