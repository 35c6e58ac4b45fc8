#include "model/verdict/advice.h"

namespace pairbench {

void addAdvice(const Evidence& evidence, WorkloadResult& result) {
    const auto& [plan, workload, tally] = evidence;
    std::vector<Finding*> helped;
    int needed = 0;
    int room = 0;
    const auto gather = [&](Findings& reasons) {
        for (Finding& reason : reasons) {
            const bool isOpen = reason.code == FindingCode::Undecided ||
                                reason.code == FindingCode::NoClearBest ||
                                reason.code == FindingCode::ValueUndecided;
            if (!isOpen || reason.count == 0 || reason.total + reason.count > mostLooks)
                continue;
            reason.seconds = reason.count * tally.lastPairSeconds;
            helped.push_back(&reason);
            needed = std::max(needed, reason.count);
            room = std::max(room, mostLooks - reason.total);
        }
    };
    for (MetricResult& metric : result.metrics) {
        gather(metric.reasons);
        for (ContrastResult& contrast : metric.contrasts)
            gather(contrast.reasons);
    }
    if (plan.isSweep() || plan.rule != Rule::Confidence || tally.campaign.isEmpty())
        return;
    const int allowed = std::min(pairsToAllow(needed), room);
    for (Finding* reason : helped)
        reason->command = QString("pairbench extend %1 --pairs %2").arg(tally.campaign).arg(allowed) +
                          (plan.workloads.size() > 1 ? " --only " + workload.id : QString());
}

PairAdvice adviceOn(const Summary& summary) {
    PairAdvice advice;
    for (const auto& workload : summary.workloads) {
        double seconds = 0;
        for (const Finding& reason : workload->allReasons()) {
            advice.pairs = std::max(advice.pairs, reason.command.isEmpty() ? 0 : reason.count);
            seconds = std::max(seconds, reason.seconds);
        }
        advice.seconds += seconds;
    }
    return advice;
}

int pairsToAllow(int estimate) {
    return std::min((2 * estimate + 19) / 10 * 10, mostLooks);
}

bool mayBeExtended(const Summary& summary) {
    const auto isOpen = [](const auto& workload) {
        return workload->stopReason == StopReason::MaxPairs ||
               workload->stopReason == StopReason::MaxSeconds ||
               workload->stopReason == StopReason::Skipped ||
               std::ranges::any_of(workload->metrics, [](const MetricResult& metric) {
                   return metric.pairsNeeded().has_value();
               });
    };
    return summary.isFinished() && !summary.isSweep() && summary.rule == Rule::Confidence &&
           std::ranges::any_of(summary.workloads, isOpen);
}

} // namespace pairbench
