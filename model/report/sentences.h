#pragma once

#include "model/report/result_rows.h"

namespace pairbench {

/// The row that matters most: the worst verdict, and within it the nearest to or furthest past its limit.
ResultRow leadingRow(const Summary& summary);

std::vector<ResultRow> worstFirst(const std::vector<ResultRow>& rows);

/// The finding of a campaign, in one sentence.
Text headline(const Summary& summary);

/// The line under it: how many cases pass, what is known about outputs, and the geometric mean.
Text overview(const Summary& summary);
/// What a reviewer must know of earlier tries and later pairs; often empty.
Text historySentence(const Summary& summary);

/// "decode is 6.1% slower (…)". It says faster or slower only where that claim is earned.
Text changeSentence(const ResultRow& row);

Text correctnessText(Correctness correctness);

/// "libblas.so.3", "executable", "$THREADS"
Text differenceName(const ArmDifference& difference);

/// What sets the arms apart, over all workloads, in one sentence. Empty for a sweep.
Text differencesSentence(const Summary& summary);

Text stopReasonText(StopReason reason);

/// Lines about the machine's noise and what each limit would cost.
std::vector<Text> noiseLines(const NoiseReport& noise);

/// "4 rejected, 116 pending"; empty for a single case.
Text tallyText(const Summary& summary);

} // namespace pairbench
