#pragma once

#include "model/sweep/diff.h"

namespace pairbench {

// The Markdown files of a run. `run` is the content of runs/N.json.

/// Each kernel's times in µs, with the ratio to its usual reference. `unit` is that of the run's times.
QString summaryMarkdown(const Json& run, const QString& unit);

/// Each implementation's time against the baseline's.
QString regressionMarkdown(const Json& run, const Diff& diff, const QString& unit);

/// Reference ÷ ours against the baseline's.
QString ratioMarkdown(const Json& run, const Diff& diff);

int countRatioRegressions(const Diff& diff);

} // namespace pairbench
