#pragma once

#include "model/verdict/summary.h"

namespace pairbench {

/// The one JSON form of a summary: summary.json, `--json` and every export. Always in English.
Json toJson(const Summary& summary);

Result<void> exportJson(const Summary& summary, const QString& path);

} // namespace pairbench
