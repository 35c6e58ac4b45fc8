#pragma once

#include "model/history/trend.h"

#include <algorithm>
#include <random>

namespace pairbench::simulation {

/// Percentages of seeded series of campaigns with 2% noise.
struct StepRates {
    double placed = 0;    // a step lies within three campaigns of the true one
    double bracketed = 0; // and its date range holds the true one
    double withAnyStep = 0;
};

/// `spikes` is the share of campaigns that are 30% slower for no lasting reason.
inline StepRates simulateSteps(int length, double stepRatio, double spikes, int trials, unsigned seed) {
    std::mt19937_64 random(seed);
    StepRates rates;
    for (int trial = 0; trial < trials; ++trial) {
        const int place = std::uniform_int_distribution(length / 20 + 2, length - length / 20 - 2)(random);
        std::vector<TrendPoint> points(length);
        for (int index = 0; index < length; ++index)
            points[index].value = std::lognormal_distribution(0.0, 0.02)(random) *
                                  (index < place ? 1 : stepRatio) *
                                  (std::bernoulli_distribution(spikes)(random) ? 1.3 : 1);
        const std::vector<TrendStep> steps = trendsOf({}, points).front().steps;
        const auto found = std::ranges::find_if(
            steps, [&](const TrendStep& step) { return std::abs(int(step.index) - place) <= 3; });
        rates.placed += found != steps.end() ? 100.0 / trials : 0;
        rates.bracketed +=
            found != steps.end() && int(found->earliest) <= place && place <= int(found->latest)
                ? 100.0 / trials
                : 0;
        rates.withAnyStep += steps.empty() ? 0 : 100.0 / trials;
    }
    return rates;
}

} // namespace pairbench::simulation
