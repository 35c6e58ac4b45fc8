#pragma once

#include "model/verdict/summary.h"

namespace pairbench {

/// Over the main and gated metrics. A workload that has none counts as one.
struct CaseCounts {
    std::map<Verdict, int> byVerdict;
    int faster = 0;
    int slower = 0;
    int added = 0; // those that are new; they also have a verdict
    int all = 0;
};

CaseCounts countCases(const Summary& summary);

} // namespace pairbench
