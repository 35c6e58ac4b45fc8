#include "tests/benchmarks/simulation.h"

namespace pairbench::simulation {
namespace {

WorkloadResult runWorkload(const Scenario& scenario, const Plan& plan, std::mt19937_64& random) {
    Tally tally(plan);
    const Evidence evidence{plan, plan.workloads.front(), tally};
    // A coarse clock ticks about 50 times a run, and is not aligned with it.
    const double ticks = std::uniform_real_distribution(50.0, 51.0)(random);
    double level = 1;
    auto extension = scenario.extensions.begin();
    for (;;) {
        if (stopReasonOf(evidence) == StopReason::MaxPairs ||
            stopReasonOf(evidence) == StopReason::FixedPairs) {
            if (extension != scenario.extensions.end())
                enterExtension(plan, evidence.workload, tally, {.pairs = *extension++});
        }
        if (stopReasonOf(evidence))
            break;
        const int pair = tally.pairs;
        for (const Arm& arm : plan.armOrder(pair)) {
            const double cost = level * (arm == Arm::Candidate ? scenario.trueRatio : 1) *
                                (arm == pairedArms[pair % 2] ? 1 : scenario.secondRunCost);
            std::vector<Measurement> measurements;
            for (int metric = 0; metric < scenario.metrics; ++metric) {
                double value = cost * draw(scenario.noise, random);
                value = scenario.noise == Noise::Coarse ? std::round(value * ticks) : value;
                measurements.push_back({{QString::number(metric), "cost"},
                                        scenario.better == Better::Lower ? value : 1 / value,
                                        {},
                                        scenario.better});
            }
            enterRun(plan, evidence.workload, tally, recordOf(pair, arm, std::move(measurements))).value();
            level *= scenario.driftPerRun;
        }
    }
    return judgeWorkload(evidence);
}

} // namespace

double draw(Noise noise, std::mt19937_64& random) {
    const auto normal = [&](double perPair) {
        return std::exp(std::normal_distribution(0.0, perPair / std::sqrt(2))(random));
    };
    const auto chance = [&](double probability) { return std::bernoulli_distribution(probability)(random); };
    if (noise == Noise::Gpu)
        return normal(0.04);
    if (noise == Noise::HeavyTailed)
        return std::exp(0.03 / std::sqrt(6) * std::student_t_distribution(3.0)(random));
    const double cost = normal(noise == Noise::Spiky ? 0.01 : noise == Noise::Coarse ? 0.02 : 0.005);
    if (noise == Noise::Spiky && chance(0.1))
        return cost * std::uniform_real_distribution(1.1, 1.5)(random);
    const bool isSlow =
        (noise == Noise::Bimodal && chance(0.3)) || (noise == Noise::EvenBimodal && chance(0.5));
    return isSlow ? cost * 1.08 : cost;
}

Plan planFor(const Scenario& scenario) {
    Workload workload{.id = "simulated"};
    workload.gate = {scenario.role, defaultLimit(scenario.role)};
    return {.arms = {Arm::Baseline, Arm::Candidate},
            .pairs = scenario.pairs,
            .rule = scenario.rule,
            .workloads = std::vector(scenario.workloads, workload),
            .method = scenario.method};
}

RunRecord recordOf(int pair, const Arm& arm, std::vector<Measurement> measurements) {
    RunRecord record{.slot = {pair, arm}, .observed = {.contention = Contention::Clean}, .elapsedSeconds = 1};
    record.measurements = std::move(measurements);
    return record;
}

Rates simulate(const Scenario& scenario, int campaigns, unsigned seed) {
    std::mt19937_64 random(seed);
    const Plan plan = planFor(scenario);
    const double one = 100.0 / campaigns;
    Rates rates;
    for (int campaign = 0; campaign < campaigns; ++campaign) {
        Verdict verdict = Verdict::Measured;
        bool claimed = false;
        for (int workload = 0; workload < scenario.workloads; ++workload) {
            const WorkloadResult result = runWorkload(scenario, plan, random);
            verdict = std::min(verdict, result.verdict);
            claimed = claimed || std::ranges::any_of(result.metrics, [](const MetricResult& metric) {
                          return metric.first().change != Change::NotShown;
                      });
            for (const MetricResult& metric : result.metrics)
                rates.meanPairs += 1.0 * metric.pairs / campaigns / scenario.workloads / scenario.metrics;
            const std::optional<Interval>& interval = result.metrics.front().first().interval;
            rates.missedTruth +=
                workload == 0 && interval && !interval->contains(scenario.trueRatio) ? one : 0;
        }
        rates.accepted += verdict == Verdict::Accepted ? one : 0;
        rates.rejected += verdict == Verdict::Rejected ? one : 0;
        rates.claimedChange += claimed ? one : 0;
    }
    return rates;
}

double allowedPercent(int campaigns) {
    return 5 + 200 * std::sqrt(0.05 * 0.95 / campaigns);
}

const std::vector<Target>& yardstick() {
    static const std::vector<Target> targets{
        {Noise::Quiet, 1.00, 1, 5.2},   {Noise::Quiet, 1.05, 1, 5.2},      {Noise::Quiet, 2.00, 1, 4},
        {Noise::Quiet, 0.50, 1, 4},     {Noise::Gpu, 1.00, 1, 17},         {Noise::Gpu, 1.03, {}, {}},
        {Noise::Gpu, 1.05, 1, 32},      {Noise::Gpu, 1.10, 1, 7.5},        {Noise::Spiky, 1.00, 1, 14},
        {Noise::Spiky, 1.03, {}, {}},   {Noise::Spiky, 1.05, 1, 17},       {Noise::Bimodal, 1.00, 1.5, 23},
        {Noise::Bimodal, 1.03, {}, {}}, {Noise::EvenBimodal, 1.03, {}, {}}};
    return targets;
}

double wrongPercent(const Rates& rates, double trueRatio) {
    return trueRatio < defaultLimit(Role::Control) ? rates.rejected : rates.accepted;
}

} // namespace pairbench::simulation
