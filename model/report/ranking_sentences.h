#pragma once

#include "model/report/result_rows.h"

namespace pairbench {

/// "fa is best: 3.1× faster than plain (2.8 to 3.4); fa-q8 cannot be told from it."
Text rankingSentence(const MetricResult& metric, const Lineup& arms);
/// "3.1× faster than plain (2.8 to 3.4)"; empty without a lead.
Text leadText(const MetricResult& metric, const Lineup& arms);
/// The winner's row in each ranking that is over.
std::vector<ResultRow> rankedRows(const Summary& summary);

/// The answer over all rankings of a campaign. Empty when it has none.
Text bestSentence(const Summary& summary);

/// One for each ranking, unless the headline has said it.
std::vector<Text> rankingLines(const Summary& summary);

} // namespace pairbench
