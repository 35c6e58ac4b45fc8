#include "model/verdict/summary.h"

namespace pairbench {
namespace {

Findings gather(const WorkloadResult& workload, Findings own, Findings MetricResult::* ofMetric) {
    for (const MetricResult& metric : workload.metrics)
        own.insert(own.end(), (metric.*ofMetric).begin(), (metric.*ofMetric).end());
    return own;
}

} // namespace

Findings WorkloadResult::allReasons() const {
    return gather(*this, reasons, &MetricResult::reasons);
}

Findings WorkloadResult::allCaveats() const {
    return gather(*this, caveats, &MetricResult::caveats);
}

bool Summary::lacksOnlyPrimary() const {
    return requiresPrimary && std::ranges::all_of(workloads, [](const auto& workload) {
               return workload->verdict >= Verdict::Accepted && !workload->hasPrimary;
           });
}

Verdict Summary::verdict() const {
    Verdict worst = lacksOnlyPrimary() ? Verdict::Invalid : Verdict::Measured;
    for (const auto& workload : workloads)
        worst = std::min(worst, workload->verdict);
    return worst;
}

bool Summary::isFinished() const {
    return std::ranges::all_of(workloads,
                               [](const auto& workload) { return workload->stopReason.has_value(); });
}

std::optional<GeometricMean> geometricMeanOf(const std::vector<const WorkloadResult*>& workloads) {
    GeometricMean result;
    double sum = 0;
    for (const WorkloadResult* workload : workloads) {
        if (workload->metrics.empty())
            result.leftOut << workload->id;
        for (const MetricResult& metric : workload->metrics) {
            if (!metric.main)
                continue;
            const bool usable = metric.costRatio && metric.verdict != Verdict::Invalid;
            (usable ? result.covers : result.leftOut) << rowLabel(*workload, metric);
            sum += usable ? std::log(*metric.costRatio) : 0;
        }
    }
    if (result.covers.isEmpty() || result.covers.size() + result.leftOut.size() < 2)
        return std::nullopt;
    result.costRatio = std::exp(sum / static_cast<double>(result.covers.size()));
    return result;
}

std::optional<GeometricMean> geometricMeanOf(const Summary& summary) {
    std::vector<const WorkloadResult*> workloads;
    workloads.reserve(summary.workloads.size());
    for (const auto& workload : summary.workloads)
        workloads.push_back(workload.get());
    return geometricMeanOf(workloads);
}

QString rowLabel(const WorkloadResult& workload, const MetricResult& metric) {
    // Headline metrics come first, so the second one tells.
    const bool alone =
        metric.isHeadline() && (workload.metrics.size() < 2 || !workload.metrics[1].isHeadline());
    return alone && metric.key.caseName.isEmpty() ? workload.id : workload.id + ' ' + metric.key.label();
}

} // namespace pairbench
