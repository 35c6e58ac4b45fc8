#pragma once

#include "model/report/result_rows.h"

namespace pairbench {

/// "fa is best: 3.1× faster than plain (2.8 to 3.4); fa-q8 cannot be told from it."
Text rankingSentence(const MetricResult& metric);

/// The answer over all rankings of a campaign. Empty when it has none.
Text bestSentence(const Summary& summary);

/// One for each ranking, unless the headline has said it.
std::vector<Text> rankingLines(const Summary& summary);

} // namespace pairbench
