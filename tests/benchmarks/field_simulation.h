#pragma once

#include "tests/benchmarks/simulation.h"

// Campaigns of many arms with made-up timings, scheduled and judged by the product's own code.
namespace pairbench::simulation {

struct FieldScenario {
    std::vector<double> costs; // of each arm; the first is the reference
    Noise noise = Noise::Gpu;
    std::vector<double> noiseScales{}; // of the first arms; the others have 1
    Goal goal = Goal::Best;
    double driftPerRun = 1;
    PairPolicy pairs{};
};

/// Shares are of the campaigns, in percent.
struct FieldRates {
    double bestIsNamed = 0;
    double aBestIsBeaten = 0; // of the arms that share the lowest cost
    double settled = 0;
    double anyAccepted = 0;
    double anyRejected = 0;
    double meanRuns = 0;
    // Where a lead is stated: how far it is off on average, in percent and positive when it flatters, the
    // same for the winner's plain ratio, and how often its interval holds the truth.
    double leadError = 0;
    double plainError = 0;
    double leadIsCovered = 0;
};

FieldRates simulateField(const FieldScenario& scenario, int campaigns, unsigned seed);

inline const std::vector<double> eightGraded{1.5, 1.3, 1.2, 1.15, 1.1, 1.08, 1.05, 1};
inline const std::vector<double> eightEqual(8, 1.0);

} // namespace pairbench::simulation
