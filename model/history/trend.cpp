#include "model/history/trend.h"

#include "model/core/suggestion.h"
#include "model/core/units.h"
#include "model/history/history_index.h"
#include "model/statistics/change_points.h"

#include <algorithm>
#include <cmath>

namespace pairbench {

namespace {

constexpr double leastStep = 0.01;

std::vector<FactChange> changesBetween(Facts before, Facts after) {
    for (const auto& [name, value] : before)
        after.try_emplace(name);
    std::vector<FactChange> changes;
    for (const auto& [name, value] : after) {
        if (before[name] != value)
            changes.push_back({name, before[name], value});
    }
    return changes;
}

void addSteps(Trend& trend, size_t from, size_t to) {
    std::vector<double> logs;
    for (size_t index = from; index < to; ++index)
        logs.push_back(std::log(trend.points[index].value));
    for (const ChangePoint& change : findChangePoints(logs, leastStep)) {
        TrendStep step{from + change.index, from + change.earliest, from + change.latest,
                       std::exp(change.before), std::exp(change.after)};
        step.costRatio =
            trend.points[from].better == Better::Lower ? step.after / step.before : step.before / step.after;
        step.differences =
            changesBetween(trend.points[step.earliest - 1].facts, trend.points[step.latest].facts);
        trend.steps.push_back(std::move(step));
    }
}

void convertTo(const QString& unit, TrendPoint& point) {
    if (const std::optional<double> value = convertUnit(point.value, point.unit, unit)) {
        point.baseline = point.baseline ? convertUnit(*point.baseline, point.unit, unit) : std::nullopt;
        point.value = *value;
        point.unit = unit;
    }
}

} // namespace

bool Trend::breaksAt(size_t index) const {
    const auto kind = [&](size_t at) {
        return std::tie(points[at].definition, points[at].unit, points[at].better);
    };
    return index > 0 && kind(index) != kind(index - 1);
}

std::vector<FactChange> Trend::marksAt(size_t index) const {
    std::vector<FactChange> marks =
        index == 0 ? std::vector<FactChange>() : changesBetween(points[index - 1].facts, points[index].facts);
    std::erase_if(marks, [](const FactChange& change) {
        return !markedFacts.contains(change.name) || change.before.isEmpty() || change.after.isEmpty();
    });
    return marks;
}

std::vector<Trend> trendsOf(const QString& workload, const std::vector<TrendPoint>& points) {
    std::vector<Trend> trends;
    std::map<std::tuple<QString, MetricKey, Arm>, size_t> places;
    for (const TrendPoint& point : points) {
        const auto [place, isNew] = places.try_emplace({point.device, point.key, point.arm}, trends.size());
        if (isNew)
            trends.push_back({workload});
        trends[place->second].points.push_back(point);
    }
    for (Trend& trend : trends) {
        const QString unit = trend.latest().unit;
        for (TrendPoint& point : trend.points)
            convertTo(unit, point);
        for (size_t from = 0, to = 1; to <= trend.points.size(); ++to) {
            if (to == trend.points.size() || trend.breaksAt(to))
                addSteps(trend, std::exchange(from, to), to);
        }
    }
    std::ranges::stable_sort(trends, std::greater(),
                             [](const Trend& trend) { return trend.latest().started; });
    return trends;
}

Result<std::vector<Trend>> loadTrends(const Store& store, const QString& workload) {
    std::vector<Trend> trends = trendsOf(workload, listTrendPoints(store, workload));
    if (!trends.empty())
        return trends;
    const QStringList known = listWorkloads(store);
    return failure(known.isEmpty() ? Text::tr("no campaign here has finished a workload yet")
                                   : Text::tr("no campaign has measured “%1”; %2")
                                         .with(excerpt(workload), suggestion(workload, known)),
                   store.root());
}

} // namespace pairbench
