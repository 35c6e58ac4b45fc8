#include "model/history/trend_standing.h"

#include "model/history/history_index.h"

#include <boost/math/statistics/linear_regression.hpp>

namespace pairbench {
namespace {

TrendStanding standingOfTrend(Trend found) {
    TrendStanding standing{std::make_shared<const Trend>(std::move(found))};
    const Trend& trend = *standing.trend;
    const ChangeWording wording = trend.latest().wording();
    if (const std::optional<double> creep = creepOf(trend)) {
        standing.costRatio = *creep;
        standing.words = Text::tr("creeping: %1").with(wording.words(*creep));
    } else if (!trend.steps.empty()) {
        standing.costRatio = trend.steps.back().costRatio;
        const QStringList commits = commitsAround(trend.steps.back());
        standing.words = commits.isEmpty() ? Text::tr("step: %1").with(wording.words(standing.costRatio))
                                           : Text::tr("%1 since %2..%3")
                                                 .with(wording.words(standing.costRatio),
                                                       commits.front().left(7), commits.back().left(7));
    } else {
        standing.words = Text::tr("no step");
    }
    return standing;
}

} // namespace

std::optional<double> creepOf(const Trend& trend) {
    constexpr size_t leastPoints = 10;
    constexpr double leastT = 4; // of the slope; high, because a store has many series
    size_t first = trend.points.size() - 1;
    while (first > 0 && !trend.breaksAt(first))
        --first;
    std::vector<double> places;
    std::vector<double> logs;
    std::map<ptrdiff_t, std::vector<double>> levels;
    for (size_t index = first; index < trend.points.size(); ++index) {
        places.push_back(static_cast<double>(index));
        logs.push_back(std::log(trend.points[index].value));
        levels[std::ranges::count_if(trend.steps, [&](const TrendStep& step) { return step.index <= index; })]
            .push_back(logs.back());
    }
    if (logs.size() < leastPoints)
        return std::nullopt;
    const auto [offset, slope] = boost::math::statistics::simple_ordinary_least_squares(places, logs);
    const auto count = static_cast<double>(logs.size());
    double offSlope = 0;
    for (size_t index = 0; index < logs.size(); ++index)
        offSlope += std::pow(logs[index] - offset - slope * places[index], 2);
    double offLevels = 0;
    for (const auto& [number, level] : levels)
        offLevels += boost::math::statistics::variance(level) * static_cast<double>(level.size());
    const double error =
        std::sqrt(offSlope / (count - 2) / (boost::math::statistics::variance(places) * count));
    const double change = slope * (count - 1);
    // Enough steps fit any slope a little better.
    if (offSlope > offLevels * (levels.size() > 2 ? 1.3 : 1) || std::abs(slope) < leastT * error ||
        std::abs(change) < 0.03)
        return std::nullopt;
    return std::exp(trend.latest().better == Better::Lower ? change : -change);
}

QStringList commitsAround(const TrendStep& step) {
    for (const FactChange& change : step.differences) {
        if (const QStringList ends{change.before.left(10), change.after.left(10)};
            change.name == "commit" && !ends.contains("") && ends.front() != ends.back())
            return ends;
    }
    return {};
}

std::vector<TrendStanding> standingsOfTrends(const Store& store, const QSet<QString>& campaigns) {
    std::vector<TrendStanding> standings;
    for (auto& [workload, points] : listAllTrendPoints(store)) {
        std::erase_if(points, [&](const TrendPoint& point) {
            return !campaigns.isEmpty() && !campaigns.contains(point.campaign);
        });
        for (Trend& trend : trendsOf(workload, points))
            standings.push_back(standingOfTrend(std::move(trend)));
    }
    std::ranges::stable_sort(standings, std::greater(), [](const TrendStanding& one) {
        return std::pair(one.costRatio > 1, std::abs(std::log(one.costRatio)));
    });
    return standings;
}

} // namespace pairbench
