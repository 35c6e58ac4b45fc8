#include "model/verdict/summary.h"

namespace pairbench {
namespace {

template <typename Parts, typename Get>
Findings gather(Findings own, const Parts& parts, Get findingsOf) {
    for (const auto& part : parts)
        std::ranges::copy(std::invoke(findingsOf, part), std::back_inserter(own));
    return own;
}

} // namespace

QStringList Ranking::contenders() const {
    QStringList names;
    for (const Place& place : places) {
        if (!place.beatenBy)
            names << place.arm.name();
    }
    return names;
}

int Ranking::rankOf(const Arm& arm) const {
    const auto found = std::ranges::find(places, arm, &Place::arm);
    return found == places.end() ? 0 : static_cast<int>(found - places.begin()) + 1;
}

const ContrastResult& MetricResult::first() const {
    static const ContrastResult none;
    return contrasts.empty() ? none : contrasts.front();
}

const ContrastResult* MetricResult::contrastOf(const Arm& subject) const {
    const auto found = std::ranges::find_if(
        contrasts, [&](const ContrastResult& one) { return one.arms.subject == subject; });
    return found == contrasts.end() ? nullptr : &*found;
}

std::optional<int> MetricResult::pairsNeeded() const {
    std::optional<int> most = ranking ? ranking->roundsNeeded : std::nullopt;
    for (const ContrastResult& contrast : contrasts)
        most = std::max(most, contrast.pairsNeeded);
    return most;
}

Findings MetricResult::allReasons() const {
    return gather(reasons, contrasts, &ContrastResult::reasons);
}

Findings MetricResult::allCaveats() const {
    return gather(caveats, contrasts, &ContrastResult::caveats);
}

Findings WorkloadResult::allReasons() const {
    return gather(reasons, metrics, &MetricResult::allReasons);
}

Findings WorkloadResult::allCaveats() const {
    return gather(caveats, metrics, &MetricResult::allCaveats);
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
            const ContrastResult* first = metric.contrastOf(workload->arms.subject());
            const bool usable = first && first->costRatio && first->verdict != Verdict::Invalid;
            (usable ? result.covers : result.leftOut) << rowLabel(*workload, metric);
            sum += usable ? std::log(*first->costRatio) : 0;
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
