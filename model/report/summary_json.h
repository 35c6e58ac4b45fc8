#pragma once

#include "model/verdict/summary.h"

namespace pairbench {

/// The one JSON form of a summary: summary.json, `--json` and every export. Always in English.
Json toJson(const Summary& summary);

} // namespace pairbench
