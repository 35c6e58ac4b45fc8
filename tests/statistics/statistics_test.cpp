#include "model/statistics/change_points.h"
#include "model/statistics/descriptive.h"
#include "model/statistics/diagnostics.h"
#include "model/statistics/distributions.h"
#include "tests/benchmarks/field_simulation.h"
#include "tests/benchmarks/simulation.h"
#include "tests/benchmarks/step_simulation.h"

#include <gmock/gmock.h>

namespace pairbench::test {
namespace {

using namespace simulation;

// Upper critical values as printed in tables of Student's t, to three decimals.
TEST(Distributions, StudentMatchesPublishedTables) {
    for (const auto& [freedom, tail, value] :
         std::vector<std::tuple<int, double, double>>{{1, 0.05, 6.314},
                                                      {2, 0.05, 2.920},
                                                      {2, 0.005, 9.925},
                                                      {5, 0.025, 2.571},
                                                      {10, 0.001, 4.144},
                                                      {30, 0.01, 2.457},
                                                      {60, 0.005, 2.660}})
        EXPECT_NEAR(studentCritical(freedom, tail), value, 0.0005) << freedom;
}

// Tables of the sign test give the largest count of the rarer sign that is significant: one less than the
// rank.
TEST(Distributions, SignTestMatchesPublishedTables) {
    for (const auto& [count, tail, critical] : std::vector<std::tuple<int, double, int>>{{4, 0.05, -1},
                                                                                         {5, 0.05, 0},
                                                                                         {8, 0.005, 0},
                                                                                         {10, 0.025, 1},
                                                                                         {12, 0.005, 1},
                                                                                         {20, 0.025, 5},
                                                                                         {25, 0.005, 5},
                                                                                         {100, 0.025, 39}})
        EXPECT_EQ(signTestRank(count, tail), critical + 1) << count;
}

TEST(HodgesLehmann, EqualsTheMedianOfAllPairwiseMeans) {
    std::mt19937 random(3);
    for (int trial = 0; trial < 400; ++trial) {
        std::vector<double> values(1 + trial % 40);
        for (double& value : values) // every other trial has many ties
            value = trial % 2 == 0 ? std::normal_distribution()(random) : static_cast<double>(random() % 4);
        std::vector<double> means;
        for (size_t first = 0; first < values.size(); ++first) {
            for (size_t second = first; second < values.size(); ++second)
                means.push_back((values[first] + values[second]) / 2);
        }
        std::ranges::sort(values);
        EXPECT_NEAR(hodgesLehmann(values), median(means), 1e-14);
    }
}

TEST(LogRatios, ThreeFixedPairsGiveTheTextbookInterval) {
    const LogRatios ratios(std::vector{0.09, 0.10, 0.11}, {false, true, false}, 0, {});
    EXPECT_NEAR(*ratios.upperBound(0.05, {3, 3}), 0.10 + 2.920 * 0.01 / std::sqrt(3), 1e-5);
    EXPECT_NEAR(*ratios.lowerBound(0.05, {3, 3}), 0.10 - 2.920 * 0.01 / std::sqrt(3), 1e-5);
    EXPECT_GT(*ratios.upperBound(0.05, {3, 60}), *ratios.upperBound(0.05, {3, 3}));
}

TEST(Diagnostics, PlainNoiseSeldomRaisesACaveat) {
    std::mt19937 random(5);
    int raised = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        std::vector<double> values(6 + trial % 40);
        for (double& value : values)
            value = std::normal_distribution(0.0, 0.03)(random);
        std::vector<bool> orders(values.size());
        for (size_t pair = 0; pair < values.size(); ++pair)
            orders[pair] = pair % 2 == 1;
        raised += findDrift(values) || findOrderEffect(values, orders) || findSlowStart(values) ||
                  findWandering(values) || findTwoModes(values) || findSlowOutliers(values).count > 0;
    }
    EXPECT_LT(raised, 60);
}

// A small part of pairbench-bench-verdicts, with room for its sampling error.
TEST(Promises, TheYardstickHolds) {
    constexpr int campaigns = 1500;
    unsigned seed = 100;
    for (const Target& target : yardstick()) {
        const Rates rates = simulate({target.noise, target.trueRatio}, campaigns, ++seed);
        SCOPED_TRACE(nameOf(target.noise).toStdString() + " " + std::to_string(target.trueRatio));
        EXPECT_LE(wrongPercent(rates, target.trueRatio),
                  target.wrongPercent.value_or(allowedPercent(campaigns)));
        EXPECT_LE(rates.meanPairs, target.meanPairs.value_or(60) * 1.03);
        EXPECT_LE(rates.missedTruth, 11.5); // the interval is a 90% one
    }
}

TEST(Promises, IdenticalCodeIsSeldomCalledChanged) {
    for (const Noise noise : {Noise::Gpu, Noise::HeavyTailed}) {
        const Rates rates = simulate({.noise = noise, .workloads = 10}, 2000, 1);
        EXPECT_LE(rates.claimedChange, allowedPercent(2000));
        EXPECT_LE(rates.rejected, 1);
    }
}

TEST(Promises, AutomaticStoppingDoesNotInflateFalseClaims) {
    const Rates rates =
        simulate({.role = Role::Info, .pairs = {.least = 5, .most = 30, .precisionPercent = 2}}, 3000, 2);
    EXPECT_LE(rates.claimedChange, allowedPercent(3000));
    EXPECT_GT(rates.meanPairs, 5);
}

TEST(Promises, RejectionIsSharedAmongWorkloadsAndMetrics) {
    const Rates rates = simulate(
        {.noise = Noise::Bimodal, .trueRatio = 1.03, .workloads = 3, .metrics = 4, .better = Better::Higher},
        400, 3);
    EXPECT_LE(rates.rejected, allowedPercent(400));
}

TEST(Promises, TheyHoldOverExtensionsWhichDecideWhatIsNearTheLimit) {
    EXPECT_LE(
        simulate({.trueRatio = 1.03, .pairs = {.most = 10}, .extensions = {20, 30, 60}}, 1000, 6).accepted,
        allowedPercent(1000));
    EXPECT_GE(simulate({.trueRatio = 1.02, .extensions = {180}}, 400, 7).accepted, 72);
}

TEST(Promises, BadLuckInOneCaseOfHundredsLeavesNoSuiteUndecided) {
    const Rates rates = simulate({.metrics = 250}, 30, 8);
    EXPECT_GE(rates.accepted, 96);
    EXPECT_LE(rates.meanPairs, 18);
}

TEST(Diagnostics, ARatioThatWandersIsNoticed) {
    std::vector<double> values(40);
    for (size_t pair = 0; pair < values.size(); ++pair)
        values[pair] = 0.03 * std::sin(0.3 * static_cast<double>(pair)) + (pair % 2 == 0 ? 0.004 : 0);
    EXPECT_NEAR(findWandering(values).value_or(0), 0.06, 0.01);
}

// A small part of pairbench-bench-arms.
TEST(Promises, TheBestOfEightIsFoundInFewRunsAndEqualArmsAreSeldomBeaten) {
    const FieldRates graded = simulateField({eightGraded}, 400, 1);
    EXPECT_GE(graded.bestIsNamed, 95);
    EXPECT_LE(graded.meanRuns, 65);
    EXPECT_LE(simulateField({eightEqual}, 200, 2).aBestIsBeaten, allowedPercent(200));
}

TEST(Promises, BeingPickedDoesNotInflateTheLead) {
    const FieldRates rates =
        simulateField({.costs = {1.2, 1, 1, 1, 1, 1, 1, 1}, .pairs = {.fixed = 10}}, 500, 3);
    EXPECT_GT(rates.plainError, 1);
    EXPECT_NEAR(rates.leadError, 0, 0.2);
    EXPECT_GE(rates.leadIsCovered, 95);
}

TEST(Promises, AGateKeepsThemOverAllItsArms) {
    const FieldRates rates = simulateField(
        {.costs = {1, 1.03, 1.03, 1.03, 1.03}, .goal = Goal::Gate, .pairs = {.most = 20}}, 600, 4);
    EXPECT_LE(rates.anyAccepted, allowedPercent(600));
    EXPECT_LE(rates.anyRejected, allowedPercent(600));
}

TEST(ChangePoints, TwoSpikesAroundASoundValueAreNoStep) {
    std::vector<double> values(40, 0.0);
    values[20] = values[22] = 0.3;
    EXPECT_TRUE(findChangePoints(values, 0.01).empty());
    values[21] = 0.3;
    EXPECT_EQ(findChangePoints(values, 0.01).size(), 2);
}

TEST(ChangePoints, AStepIsPlacedAndAFlatSeriesShowsNone) {
    EXPECT_GE(simulateSteps(200, 1.05, 0, 500, 1).placed, 90);
    for (const int length : {8, 30, 200})
        EXPECT_LE(simulateSteps(length, 1, 0, 1000, 2).withAnyStep, 5) << length;
    EXPECT_LE(simulateSteps(200, 1, 0.005, 1000, 3).withAnyStep, 5);
}

TEST(Promises, TheyHoldUnderDriftAndAnOrderEffect) {
    EXPECT_LE(simulate({.trueRatio = 1.03, .driftPerRun = 1.01, .secondRunCost = 1.06}, 1500, 4).accepted,
              allowedPercent(1500));
    EXPECT_LT(simulate({.secondRunCost = 1.06}, 500, 5).meanPairs, 25);
}

} // namespace
} // namespace pairbench::test
