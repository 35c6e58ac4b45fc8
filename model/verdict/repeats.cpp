#include "model/verdict/repeats.h"

#include "model/statistics/descriptive.h"
#include "model/sweep/reference_ratios.h"
#include "model/verdict/contrast_judge.h"

namespace pairbench {
namespace {

bool hasDrifted(const Plan& plan, const Workload& workload, const Tally& tally) {
    Snapshot first;
    for (const Series& series : tally.series) {
        const auto& all = series.values[Arm::Current];
        if (std::vector<double> values = presentValues({all.begin(), all.begin() + *plan.pairs.fixed});
            !values.empty())
            first.rows.push_back(
                {workload.id,
                 {series.key, median(std::move(values)), series.unit, series.better, series.main}});
    }
    return std::ranges::any_of(
        referenceRatios(*plan.sweep.baseline, first, plan.sweep.ours), [&](const ReferenceRatio& ratio) {
            return std::abs(percentOfRatio(ratio.drift().value_or(1))) > plan.sweep.driftPercent;
        });
}

} // namespace

bool owesRepeats(const Plan& plan, const Workload& workload, const Tally& tally) {
    return plan.sweep.baseline && !plan.sweep.ours.isEmpty() &&
           tally.pairs - *plan.pairs.fixed + tally.failedRepeats.count < plan.sweep.driftRuns &&
           hasDrifted(plan, workload, tally);
}

void applyRepeats(const Plan& plan, const Tally& tally, WorkloadResult& result) {
    if (!plan.isSweep())
        return;
    const int planned = *plan.pairs.fixed;
    const int repeats = tally.pairs - planned;
    const int attempts = repeats + tally.failedRepeats.count;
    if (repeats == 0 && attempts > 0)
        result.caveats.push_back(
            {.code = FindingCode::RepeatsFailed, .total = attempts, .detail = tally.failedRepeats.detail});
    if (repeats <= 0)
        return;
    result.firstRepeat = planned;
    result.caveats.push_back({.code = FindingCode::MeasuredAgain,
                              .size = 1 + plan.sweep.driftPercent / 100,
                              .count = repeats,
                              .total = attempts});
    for (MetricResult& metric : result.metrics) {
        const auto& all = metric.values[Arm::Current];
        if (std::vector<double> values = presentValues({all.begin() + planned, all.end()}); !values.empty())
            metric.median[Arm::Current] = median(std::move(values));
    }
}

} // namespace pairbench
