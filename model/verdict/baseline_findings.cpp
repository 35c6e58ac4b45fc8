#include "model/verdict/baseline_findings.h"

#include "model/sweep/diff.h"
#include "model/verdict/contrast_judge.h"
#include "model/verdict/metric_caveats.h"

#include <algorithm>

namespace pairbench {

namespace {

using Rows = std::map<MetricKey, const Measurement*>;

void conclude(MetricResult& metric, Verdict verdict, const Finding& reason) {
    metric.verdict = std::min(metric.verdict, verdict);
    metric.reasons.push_back(reason);
}

// A count that was zero, or is now, has no ratio.
void holdAgainstZero(const Measurement& before, MetricResult& metric) {
    const double now = *metric.median[Arm::Current];
    if (before.value != 0 || now <= 0)
        return;
    const Finding rise{
        .code = FindingCode::RoseFromZero, .metric = metric.key, .size = now, .detail = metric.unit};
    metric.gate.decides() ? conclude(metric, Verdict::Rejected, rise) : metric.caveats.push_back(rise);
}

void holdAgainst(const Measurement& before, const Plan& plan, const WorkloadResult& result,
                 MetricResult& metric) {
    const QString& title = plan.sweep.baseline->title;
    const Measurement now = measurementOf(result, metric, Arm::Current);
    const DiffRow listed = compareValues(before, now, plan.sweep.thresholdPercent);
    if (listed.status == DiffStatus::Failed && metric.gate.decides())
        conclude(metric, Verdict::Invalid,
                 {.code = FindingCode::NotComparable,
                  .metric = metric.key,
                  .detail = listed.note.english(),
                  .other = title});
    if (!listed.ratio)
        return;
    const double cost = metric.better == Better::Lower ? *listed.ratio : 1 / *listed.ratio;
    if (const std::optional<Finding> doubt = doubtGain(cost, result.correctness, metric))
        metric.caveats.push_back(*doubt);

    // A primary's limit asks for a gain, but only a loss fails a sweep.
    const bool hasLimit = metric.gate.limitIsWritten && metric.gate.limit >= 1;
    if (metric.gate.decides() && !hasLimit)
        metric.gate.limit = 1 + plan.sweep.thresholdPercent / 100;
    const DiffStatus judged = !hasLimit ? listed.status
                              : percentOfRatio(cost) > percentOfRatio(metric.gate.limit)
                                  ? compareValues(before, now, 0).status
                                  : DiffStatus::Unchanged;
    Finding finding{.code = FindingCode::Regression, .metric = metric.key, .size = cost, .detail = title};
    if (metric.gate.decides() && cost > 1 &&
        (judged == DiffStatus::Regression || judged == DiffStatus::Unclear)) {
        finding.limit = metric.gate.limit;
        finding.code = judged == DiffStatus::Regression ? finding.code : FindingCode::UnclearRegression;
        conclude(metric, judged == DiffStatus::Regression ? Verdict::Rejected : Verdict::Inconclusive,
                 finding);
    } else if (listed.status == DiffStatus::Regression) {
        metric.caveats.push_back(finding);
    }
}

void noteAbsence(const Plan& plan, bool isGated, WorkloadResult& result) {
    const Snapshot absent = plan.sweep.baseline ? *plan.sweep.baseline : Snapshot();
    if (absent.absence == Snapshot::Absence::Gone)
        (isGated ? result.reasons : result.caveats)
            .push_back({.code = FindingCode::PinGone, .detail = absent.campaign});
    else if (plan.sweep.baseline || (isGated && plan.sweep.usesPin))
        result.caveats.push_back({.code = FindingCode::NoPin, .detail = absent.title});
}

} // namespace

Measurement measurementOf(const WorkloadResult& workload, const MetricResult& metric, const Arm& arm) {
    const auto& values = metric.values[arm];
    const std::vector<double> runs = presentValues({values.begin() + workload.firstRepeat, values.end()});
    return {metric.key,
            metric.median[arm],
            metric.unit,
            metric.better,
            metric.isHeadline(),
            {},
            thinned(workload.pairs > 1 ? runs : metric.samples),
            metric.hasDirection,
            metric.lastDigit[arm]};
}

void applyBaseline(const Plan& plan, const Workload& workload, WorkloadResult& result) {
    if (!plan.isSweep() || !result.isComplete())
        return;
    const auto isGated = [&](const MetricKey& key, bool main) {
        return plan.holdsSweepTo(workload.gateOf(key, main));
    };
    const Snapshot* baseline = plan.sweep.baseline.get();
    const auto gated = std::ranges::find_if(
        result.metrics, [&](const MetricResult& metric) { return isGated(metric.key, metric.main); });
    if (!baseline || baseline->absence)
        return noteAbsence(plan, gated != result.metrics.end(), result);

    Rows rows;
    for (const Snapshot::Row& row : baseline->rows) {
        if (row.workload == workload.id || row.workload.isEmpty())
            rows[row.measured.key] = &row.measured;
    }
    const auto isInBaseline = [&](const MetricResult& metric) {
        return metric.isHeadline() && rows.contains(metric.key);
    };
    // A pinned file may be about another plan altogether, but one that the plan names is meant.
    if (gated != result.metrics.end() && !baseline->namesWorkloads() && !rows.contains(gated->key) &&
        std::ranges::none_of(result.metrics, isInBaseline))
        (plan.sweep.usesPin ? result.caveats : result.reasons)
            .push_back({.code = FindingCode::NotComparable,
                        .metric = gated->key,
                        .detail = Text::tr("the two have no case in common").english(),
                        .other = baseline->title});
    for (MetricResult& metric : result.metrics) {
        const auto before = rows.extract(metric.key);
        if (!before || !metric.median[Arm::Current])
            continue;
        if (isGated(metric.key, metric.main))
            metric.gate = workload.gateOf(metric.key, metric.main);
        const Measurement& then = *before.mapped();
        if (std::min(then.value, metric.median[Arm::Current]) == 0 && then.unit == metric.unit &&
            metric.better == Better::Lower &&
            workload.allowsZero(metric.key, metric.main, metric.unit, metric.better))
            holdAgainstZero(then, metric);
        else
            holdAgainst(then, plan, result, metric);
    }
    std::ranges::stable_partition(result.metrics, &MetricResult::isHeadline);
    // A result file does not say which workload its other cases belong to.
    for (const auto& [key, before] : baseline->namesWorkloads() ? rows : Rows()) {
        if (isGated(key, true))
            result.reasons.push_back({.code = FindingCode::NotComparable,
                                      .metric = key,
                                      .detail = Text::tr("it is missing now").english(),
                                      .other = baseline->title});
    }
}

} // namespace pairbench
