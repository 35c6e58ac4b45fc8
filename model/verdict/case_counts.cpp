#include "model/verdict/case_counts.h"

#include "model/verdict/run_findings.h"

namespace pairbench {

CaseCounts countCases(const Summary& summary) {
    CaseCounts counts;
    for (const auto& workload : summary.workloads) {
        const int before = counts.all;
        const Verdict ofRuns = verdictOf(workload->reasons);
        for (const MetricResult& metric : workload->metrics) {
            if (!metric.isHeadline())
                continue;
            const auto shows = [&](Change change) {
                return std::ranges::count(metric.contrasts, change, &ContrastResult::change) > 0 ? 1 : 0;
            };
            ++counts.all;
            ++counts.byVerdict[std::min(metric.verdict, ofRuns)];
            counts.faster += shows(Change::Faster);
            counts.slower += shows(Change::Slower);
            counts.added += metric.isNew ? 1 : 0;
        }
        if (counts.all == before) {
            ++counts.all;
            ++counts.byVerdict[workload->verdict];
        }
    }
    return counts;
}

} // namespace pairbench
