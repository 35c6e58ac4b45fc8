// How often verdicts are wrong and how many pairs they take, on seeded noise.
// Usage: pairbench-bench-verdicts [CAMPAIGNS_PER_ROW]. Exits with 1 when a target is missed.

#include "tests/benchmarks/harness.h"
#include "tests/benchmarks/simulation.h"

#include <cstdio>

using namespace pairbench;
using namespace pairbench::benchmarks;
using namespace pairbench::simulation;

namespace {

unsigned seed = 0;

void printYardstick(int campaigns) {
    std::puts("| Noise | True ratio | Median of 3: wrong | Wrong | Mean pairs | Target "
              "|\n|---|---|---|---|---|---|");
    for (const Target& target : yardstick()) {
        const Rates median = simulate({.noise = target.noise,
                                       .trueRatio = target.trueRatio,
                                       .rule = Rule::Median,
                                       .pairs = {.fixed = 3}},
                                      campaigns, ++seed);
        const Rates rates = simulate({target.noise, target.trueRatio}, campaigns, ++seed);
        const double wrong = wrongPercent(rates, target.trueRatio);
        const bool met = wrong <= target.wrongPercent.value_or(allowedPercent(campaigns)) &&
                         rates.meanPairs <= target.meanPairs.value_or(INFINITY);
        const QString goal = QString("≤ %1%").arg(target.wrongPercent.value_or(5)) +
                             (target.meanPairs ? QString(", ≤ %1").arg(*target.meanPairs) : "");
        std::printf("| %s | %.2f | %.1f%% | %.1f%% | %.1f | %s%s |\n", qPrintable(nameOf(target.noise)),
                    target.trueRatio, wrongPercent(median, target.trueRatio), wrong, rates.meanPairs,
                    qPrintable(goal), verdictOn(met));
        std::fflush(stdout);
    }
}

struct Stress {
    const char* name;
    Scenario scenario;
    int fewerBy = 1; // large campaigns are simulated less often
    double leastAccepted = 0;
    double mostPairs = INFINITY;
    double promised = 5;
};

void printStress(int campaignsPerRow) {
    const std::vector toTheEnd{60, 120, 260, 500};
    const std::vector<Stress> rows{
        {"1% drift a run", {.driftPerRun = 1.01}},
        {"1% drift a run", {.trueRatio = 1.03, .driftPerRun = 1.01}},
        {"6% order effect", {.secondRunCost = 1.06}},
        {"6% order effect", {.trueRatio = 1.03, .secondRunCost = 1.06}},
        {"higher is better", {.trueRatio = 1.03, .better = Better::Higher}},
        {"10 workloads", {.workloads = 10}, 4},
        {"10 workloads", {.noise = Noise::HeavyTailed, .workloads = 10}, 4},
        {"10 workloads", {.noise = Noise::Bimodal, .workloads = 10}, 4},
        {"10 workloads", {.trueRatio = 1.03, .workloads = 10}, 10},
        {"10 workloads", {.noise = Noise::Bimodal, .trueRatio = 1.03, .workloads = 10}, 10},
        {"10 cases in one workload", {.metrics = 10}, 4},
        {"250 cases in one workload", {.metrics = 250}, 50, 97, 18},
        {"10 cases in one workload", {.trueRatio = 1.03, .metrics = 10}, 10},
        {"250 workloads", {.workloads = 250}, 50},
        {"250 workloads", {.noise = Noise::Bimodal, .workloads = 250}, 50, 60},
        {"extended to 240 pairs", {.trueRatio = 1.02, .extensions = {60, 120}}, 5, 75},
        {"extended four times, to 1,000", {.trueRatio = 1.03, .extensions = toTheEnd}, 5},
        {"the same", {.noise = Noise::Spiky, .trueRatio = 1.03, .extensions = toTheEnd}, 10},
        {"the same", {.noise = Noise::Bimodal, .trueRatio = 1.03, .extensions = toTheEnd}, 10},
        {"the same", {.noise = Noise::EvenBimodal, .trueRatio = 1.03, .extensions = toTheEnd}, 10},
        {"up to 8 pairs, extended to 1,000",
         {.trueRatio = 1.03, .pairs = {.most = 8}, .extensions = {992}},
         10},
        {"10 fixed, extended to 1,000 (6% promised)",
         {.trueRatio = 1.03, .pairs = {.fixed = 10}, .extensions = {990}},
         10,
         0,
         INFINITY,
         6},
        {"method 1, extended to 1,000 (6% promised)",
         {.trueRatio = 1.03, .extensions = {940}, .method = {1}},
         10,
         0,
         INFINITY,
         6},
        {"5 to 30 pairs", {.trueRatio = 1.03, .pairs = {.least = 5, .most = 30}}},
        {"30 to 60 pairs", {.trueRatio = 1.03, .pairs = {.least = 30}}},
        {"up to 5 pairs", {.trueRatio = 1.03, .pairs = {.most = 5}}},
        {"up to 15 pairs", {.trueRatio = 1.03, .pairs = {.most = 15}}},
        {"up to 8 pairs", {.trueRatio = 1.03, .pairs = {.most = 8}}},
        {"up to 1,000 pairs", {.trueRatio = 1.03, .pairs = {.most = 1000}}, 20},
        {"3 pairs, fixed", {.trueRatio = 1.03, .pairs = {.fixed = 3}}},
        {"5 pairs, fixed", {.noise = Noise::Bimodal, .trueRatio = 1.03, .pairs = {.fixed = 5}}},
        {"20 pairs, fixed", {.noise = Noise::Bimodal, .trueRatio = 1.03, .pairs = {.fixed = 20}}},
        {"a clock of 2% steps", {.noise = Noise::Coarse, .trueRatio = 1.03}},
        {"a slow mode in half the runs", {.noise = Noise::EvenBimodal, .trueRatio = 1.03}},
        {"the same, min_pairs 5", {.noise = Noise::EvenBimodal, .trueRatio = 1.03, .pairs = {.least = 5}}},
    };
    std::puts("\n| Condition | Noise | True ratio | Campaigns | Accepted | Rejected | Any change claimed | "
              "Mean pairs |\n|---|---|---|---|---|---|---|---|");
    for (const Stress& row : rows) {
        const int campaigns = std::max(campaignsPerRow / row.fewerBy, 1);
        const Rates rates = simulate(row.scenario, campaigns, ++seed);
        const bool unchanged = row.scenario.trueRatio == 1;
        const double worst = std::max(rates.rejected, unchanged                       ? rates.claimedChange
                                                      : row.scenario.trueRatio < 1.03 ? 0
                                                                                      : rates.accepted);
        std::printf("| %s | %s | %.2f | %d | %.1f%% | %.1f%% | %s | %.1f%s |\n", row.name,
                    qPrintable(nameOf(row.scenario.noise)), row.scenario.trueRatio, campaigns, rates.accepted,
                    rates.rejected,
                    unchanged ? qPrintable(QString::number(rates.claimedChange, 'f', 1) + '%') : "",
                    rates.meanPairs,
                    verdictOn(worst <= allowedPercent(campaigns) + row.promised - 5 &&
                              rates.accepted >= row.leastAccepted && rates.meanPairs <= row.mostPairs));
        std::fflush(stdout);
    }
}

void printDecisionTime() {
    const Plan plan = planFor({.pairs = {.most = 1000}});
    Tally tally(plan);
    std::mt19937_64 random(1);
    std::lognormal_distribution noise(0.0, 0.03);
    const auto runOf = [&](int pair, const Arm& arm) {
        return recordOf(pair, arm, {{{{}, "cost"}, noise(random) * (arm == Arm::Candidate ? 1.03 : 1)}});
    };
    for (int run = 0; run < 119; ++run)
        tally.add(runOf(run / 2, pairedArms[run % 2])).value();
    constexpr int repeats = 2000;
    const Stopwatch watch;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        Tally copy = tally;
        enterRun(plan, plan.workloads.front(), copy, runOf(59, Arm::Candidate)).value();
    }
    const double milliseconds = watch.seconds() * 1000 / repeats;
    std::printf("\nDeciding after pair 60 takes %.3f ms (target: under 1 ms)%s\n", milliseconds,
                verdictOn(milliseconds < 1));
}

} // namespace

int main(int argc, char** argv) {
    const int campaigns = argc > 1 ? std::max(std::atoi(argv[1]), 1) : 20'000;
    printYardstick(campaigns);
    printStress(campaigns);
    printDecisionTime();
    return missedTargets == 0 ? 0 : 1;
}
