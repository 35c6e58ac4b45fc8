#pragma once

#include "model/report/result_rows.h"

namespace pairbench {

/// The finding of a campaign, in one sentence.
Text headline(const Summary& summary);

/// The line under it: how many cases pass, what is known about outputs, and the geometric mean.
Text overview(const Summary& summary);
/// What a reviewer must know of earlier tries and later pairs; often empty.
Text historySentence(const Summary& summary);

/// "decode is 6.1% slower (…)". It says faster or slower only where that claim is earned.
Text changeSentence(const ResultRow& row);

Text correctnessText(Correctness correctness);

Text stopReasonText(StopReason reason);

/// Lines about the machine's noise and what each limit would cost.
std::vector<Text> noiseLines(const NoiseReport& noise);

/// "4 rejected, 116 pending"; empty for a single case.
Text tallyText(const Summary& summary);

} // namespace pairbench
