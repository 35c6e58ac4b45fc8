#pragma once

#include "model/verdict/metric_judge.h"

namespace pairbench {

/// Judges one workload from its tally. Holds references: make one when it is needed.
class WorkloadJudge {
public:
    WorkloadJudge(const Plan& plan, const Workload& workload, const Tally& tally)
        : m_plan(plan), m_workload(workload), m_tally(tally) {}

    /// Empty while the workload needs another pair.
    std::optional<StopReason> stopReason() const;

    WorkloadResult result() const;

private:
    PairPolicy pairPolicy() const;
    Gate gateOf(const Series& series) const;
    JudgingTerms terms(bool finished) const;
    std::optional<StopReason> stopReasonByEvidence() const;
    std::vector<MetricResult> judgeMetrics(bool finished) const;
    int expectedPairs(const WorkloadResult& result) const;

    const Plan& m_plan;
    const Workload& m_workload;
    const Tally& m_tally;
};

} // namespace pairbench
