#include "tests/benchmarks/field_simulation.h"

#include "model/runner/schedule.h"

namespace pairbench::simulation {
namespace {

Plan planOfField(const FieldScenario& scenario) {
    std::vector<Arm> arms;
    arms.reserve(scenario.costs.size());
    for (size_t index = 0; index < scenario.costs.size(); ++index)
        arms.emplace_back(QString::number(index));
    Plan plan = planFor({.pairs = scenario.pairs});
    plan.arms = {arms, arms.front(), scenario.goal};
    plan.openingArm = arms.front();
    return plan;
}

WorkloadResult runField(const FieldScenario& scenario, const Plan& plan, std::mt19937_64& random) {
    Tally tally(plan);
    const Evidence evidence{plan, plan.workloads.front(), tally};
    double level = 1;
    for (std::optional<Round> round = nextRound(evidence, {}); round; round = nextRound(evidence, round)) {
        for (const Arm& arm : round->order) {
            const size_t index = arm.name().toUInt();
            const double scale = index < scenario.noiseScales.size() ? scenario.noiseScales[index] : 1;
            const double cost = level * scenario.costs[index] * std::pow(draw(scenario.noise, random), scale);
            enterRun(plan, evidence.workload, tally, recordOf(round->index, arm, {{{{}, "cost"}, cost}}))
                .value();
            level *= scenario.driftPerRun;
        }
    }
    return judgeWorkload(evidence);
}

} // namespace

FieldRates simulateField(const FieldScenario& scenario, int campaigns, unsigned seed) {
    std::mt19937_64 random(seed);
    const Plan plan = planOfField(scenario);
    const auto costOf = [&](const Arm& arm) { return scenario.costs[arm.name().toUInt()]; };
    const double lowest = std::ranges::min(scenario.costs);
    const double one = 100.0 / campaigns;
    FieldRates rates;
    int leads = 0;
    for (int campaign = 0; campaign < campaigns; ++campaign) {
        const WorkloadResult result = runField(scenario, plan, random);
        const MetricResult& metric = result.metrics.front();
        for (const auto& [arm, runs] : result.countedRuns)
            rates.meanRuns += 1.0 * runs / campaigns;
        rates.anyAccepted +=
            std::ranges::count(metric.contrasts, Verdict::Accepted, &ContrastResult::verdict) > 0 ? one : 0;
        rates.anyRejected += result.verdict == Verdict::Rejected ? one : 0;
        if (!metric.ranking)
            continue;
        const auto hasBest = [&](bool isBeaten) {
            return std::ranges::any_of(metric.ranking->places, [&](const Ranking::Place& place) {
                return costOf(place.arm) == lowest && static_cast<bool>(place.beatenBy) == isBeaten;
            });
        };
        rates.bestIsNamed += hasBest(false) ? one : 0;
        rates.aBestIsBeaten += hasBest(true) ? one : 0;
        rates.settled += result.verdict == Verdict::Measured ? one : 0;
        const std::optional<Ranking::Lead>& lead = metric.ranking->lead;
        if (!lead || lead->over != plan.arms.against())
            continue;
        const double truth = costOf(metric.ranking->winner()) / costOf(lead->over);
        ++leads;
        rates.leadError += 100 * std::log(truth / lead->costRatio);
        rates.plainError += 100 * std::log(truth / *metric.contrastOf(metric.ranking->winner())->costRatio);
        rates.leadIsCovered += lead->interval.contains(truth) ? 100 : 0;
    }
    for (double* mean : {&rates.leadError, &rates.plainError, &rates.leadIsCovered})
        *mean /= std::max(leads, 1);
    return rates;
}

} // namespace pairbench::simulation
