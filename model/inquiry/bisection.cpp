#include "model/inquiry/bisection.h"

#include <cmath>
#include <numeric>

namespace pairbench {

namespace {

Json stepJson(const BisectStep& step) {
    return {{"purpose", nameOf(step.purpose)},
            {"baseline", step.baseline.hash},
            {"commit", step.commit.hash},
            {"subject", step.commit.subject},
            {"answer", nameOf(step.answer)},
            {"campaign", orNull(step.campaign)},
            {"workload", orNull(step.workload)},
            {"case", step.metric ? Json(step.metric->caseName) : Json()},
            {"metric", step.metric ? Json(step.metric->name) : Json()},
            {"better", nameOf(step.better)},
            {"pairs", step.pairs},
            {"runs", step.runs},
            {"cost_ratio", orNull(step.costRatio)},
            {"interval", step.interval ? Json::array({step.interval->low, step.interval->high}) : Json()},
            {"shown_slower", step.isShownSlower},
            {"leans_bad", step.leansBad},
            {"note", orNull(step.note)}};
}

} // namespace

std::optional<Bisection::Share> Bisection::explains() const {
    // The logarithms of a step's least and greatest size.
    const auto boundsOf = [](const BisectStep& step) -> std::optional<Interval> {
        if (!step.interval || step.interval->low <= 0 || step.interval->contains(1))
            return std::nullopt;
        const double one = std::abs(std::log(step.interval->low));
        const double other = std::abs(std::log(step.interval->high));
        return Interval{std::min(one, other), std::max(one, other)};
    };
    const std::optional<Interval> part = confirmation ? boundsOf(steps[*confirmation]) : std::nullopt;
    const std::optional<Interval> whole = part ? boundsOf(steps.front()) : std::nullopt;
    if (!whole)
        return std::nullopt;
    return Share{std::log(*steps[*confirmation].costRatio) / std::log(*steps.front().costRatio),
                 {part->low / whole->high, part->high / whole->low}};
}

int Bisection::runs() const {
    return std::accumulate(steps.begin(), steps.end(), 0,
                           [](int sum, const BisectStep& step) { return sum + step.runs; });
}

Json toJson(const Bisection& bisection) {
    const std::optional<Bisection::Share> share = bisection.explains();
    return {{"format", 1},
            {"result", nameOf(bisection.result)},
            {"good", bisection.good.hash},
            {"bad", bisection.bad.hash},
            {"first_bad",
             bisection.result == Bisection::Result::Found ? Json(bisection.range.front().hash) : Json()},
            {"range", arrayOf(bisection.range, [](const Commit& commit) { return commit.hash; })},
            {"find", bisection.seeksGain ? "faster" : "slower"},
            {"explains", share ? Json(share->estimate) : Json()},
            {"explains_interval", share ? Json::array({share->interval.low, share->interval.high}) : Json()},
            {"runs", bisection.runs()},
            {"steps", arrayOf(bisection.steps, stepJson)}};
}

BisectStep bisectStepFromJson(const Json& json) {
    BisectStep step{enumAt<BisectStep::Purpose>(json, "purpose"),
                    {textAt(json, "baseline")},
                    {textAt(json, "commit"), textAt(json, "subject")},
                    enumAt<BisectStep::Answer>(json, "answer"),
                    textAt(json, "campaign"),
                    textAt(json, "workload"),
                    {},
                    json.at("pairs").get<int>(),
                    json.at("runs").get<int>(),
                    optionalAt<double>(json, "cost_ratio"),
                    {},
                    json.at("shown_slower").get<bool>(),
                    textAt(json, "note"),
                    json.value("leans_bad", false)};
    step.better = fromName<Better>(textAt(json, "better")).value_or(Better::Lower);
    if (!json.at("metric").is_null())
        step.metric = MetricKey{textAt(json, "case"), textAt(json, "metric")};
    if (const Json& interval = json.at("interval"); !interval.is_null())
        step.interval = Interval{interval.at(0).get<double>(), interval.at(1).get<double>()};
    return step;
}

} // namespace pairbench
