#pragma once

#include "model/verdict/stopping.h"
#include "model/verdict/workload_judge.h"

#include <random>

// Campaigns with made-up timings, judged by the product's own code.
namespace pairbench::simulation {

enum class Noise { Quiet, Gpu, Spiky, Bimodal, EvenBimodal, HeavyTailed, Coarse };

constexpr auto namesOf(Noise) {
    return std::array{"quiet", "gpu", "spiky", "bimodal", "even bimodal", "heavy-tailed", "coarse"};
}

struct Scenario {
    Noise noise = Noise::Gpu;
    double trueRatio = 1;
    int workloads = 1;
    int metrics = 1; // in each workload
    double driftPerRun = 1;
    double secondRunCost = 1;
    Better better = Better::Lower;
    Role role = Role::Control;
    Rule rule = Rule::Confidence;
    PairPolicy pairs{};
    std::vector<int> extensions{}; // pairs that are added, each time that it has ended undecided
    Method method{};
};

/// Shares of the campaigns, in percent.
struct Rates {
    double accepted = 0;
    double rejected = 0;
    double claimedChange = 0; // some metric was called faster or slower
    double missedTruth = 0;   // the first metric's interval does not hold the true ratio
    double meanPairs = 0;     // for each case
};

/// One run's cost, around 1.
double draw(Noise noise, std::mt19937_64& random);

Plan planFor(const Scenario& scenario);
RunRecord recordOf(int pair, const Arm& arm, std::vector<Measurement> measurements);
Rates simulate(const Scenario& scenario, int campaigns, unsigned seed);

/// A promise of 5%, with two standard errors of a simulation of that size.
double allowedPercent(int campaigns);

struct Target {
    Noise noise;
    double trueRatio;
    std::optional<double> wrongPercent; // empty on the limit itself, where 5% may be accepted
    std::optional<double> meanPairs;
};

const std::vector<Target>& yardstick();
/// At or above the limit, acceptance is the wrong verdict.
double wrongPercent(const Rates& rates, double trueRatio);

} // namespace pairbench::simulation
