#include "model/report/finding_wording.h"
#include "model/report/sentences.h"
#include "model/report/summary_json.h"
#include "tests/benchmarks/simulation.h"
#include "tests/support/sandbox.h"

namespace pairbench::test {
namespace {

using namespace simulation;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;

using Script = std::function<std::vector<Measurement>(int pair, const Arm& arm, int launch)>;

Summary judge(const Plan& plan, const Script& script) {
    Tally tally(plan);
    const Evidence evidence{plan, plan.workloads.front(), tally};
    for (int pair = 0; !stopReasonOf(evidence); ++pair) {
        for (const Arm& arm : plan.armOrder(pair))
            enterRun(plan, evidence.workload, tally, recordOf(pair, arm, script(pair, arm, tally.runs)))
                .value();
    }
    return {.arms = plan.arms, .workloads = {std::make_shared<WorkloadResult>(judgeWorkload(evidence))}};
}

std::vector<Measurement> timing(double milliseconds) {
    return {{{{}, "time"}, milliseconds, "ms"}};
}

Script byRatios(const std::vector<double>& ratios) {
    return [ratios](int pair, const Arm& arm, int) {
        return timing(arm == Arm::Baseline ? 100 : 100 * ratios[pair % ratios.size()]);
    };
}

double jitter(int launch) {
    return 1 + 0.002 * std::sin(launch * launch * 1.7);
}

Json workloadOf(const Summary& summary) {
    return toJson(summary)["workloads"]["simulated"];
}

std::vector<FindingCode> caveatsOf(const Summary& summary) {
    std::vector<FindingCode> codes;
    for (const Finding& caveat : summary.workloads[0]->allCaveats())
        codes.push_back(caveat.code);
    return codes;
}

TEST(ConfidenceRule, ThreePairsDecideAHugeChangeHoweverSmallTheirShareOfTheRisk) {
    const Plan plan = planFor({.workloads = 20, .pairs = {.fixed = 3}});
    EXPECT_EQ(workloadOf(judge(plan, byRatios({3, 3.003, 2.997})))["verdict"], "rejected");
    EXPECT_EQ(workloadOf(judge(plan, byRatios({0.5})))["verdict"], "accepted");
    EXPECT_EQ(workloadOf(judge(plan, byRatios({1.08, 1.081, 1.079})))["verdict"], "inconclusive");
}

TEST(Caveats, AnOrderEffectIsNeitherASlowStartNorTwoModes) {
    const Summary summary = judge(planFor({.pairs = {.fixed = 12}}), [](int, const Arm&, int launch) {
        return timing((launch % 2 == 0 ? 100 : 106) * jitter(launch));
    });
    EXPECT_THAT(caveatsOf(summary), ElementsAre(FindingCode::OrderEffect));
}

TEST(MedianRule, FollowsTheContractToTheLetter) {
    const auto reasons = [](Role role, const std::vector<double>& ratios) {
        const Plan plan = planFor(
            {.role = role, .rule = Rule::Median, .pairs = {.fixed = static_cast<int>(ratios.size())}});
        const Json result = workloadOf(judge(plan, byRatios(ratios)));
        return textOf({result["verdict"], result["reasons"]}).trimmed();
    };
    EXPECT_EQ(reasons(Role::Control, {1.03, 1.03, 1.5}), R"(["accepted",[]])");
    EXPECT_EQ(reasons(Role::Control, {1.1, 1.09, 1.11}), R"(["rejected",["latency target not met"]])");
    EXPECT_EQ(reasons(Role::Control, {1.0, 1.0}),
              R"(["inconclusive",["requires at least 3 process pairs"]])");
    EXPECT_EQ(reasons(Role::Primary, {0.9, 0.9, 1.2}), R"(["accepted",[]])");
    EXPECT_EQ(reasons(Role::Primary, {0.9, 0.9, 0.9, 1.0, 1.1}),
              R"(["rejected",["improvement not consistent across pairs"]])");
}

TEST(MedianRule, WarnsWhenItsIntervalHoldsTheLimit) {
    const Summary summary =
        judge(planFor({.rule = Rule::Median, .pairs = {.fixed = 3}}), byRatios({0.95, 1.02, 1.08}));
    EXPECT_EQ(summary.verdict(), Verdict::Accepted);
    EXPECT_THAT(caveatsOf(summary), Contains(FindingCode::IntervalHoldsLimit));
}

TEST(ConfidenceRule, StopsAsSoonAsItKnows) {
    const Summary summary = judge(planFor({}), byRatios({1.1, 1.098, 1.102}));
    const Json result = workloadOf(summary);
    EXPECT_EQ(result["pairs"], 5);
    EXPECT_EQ(result["stop_reason"], "decided");
    EXPECT_EQ(result["metrics"][0]["interval_confidence"], 0.9);
    EXPECT_NEAR(result["median_change_percent"].get<double>(), 10, 1e-9);
    EXPECT_THAT(headline(summary).english(), Says("Rejected: simulated is 10% slower (9 to 11,"));
}

TEST(ConfidenceRule, ACapHoldsAndTheMissingPairsAreEstimated) {
    const Script noisy = byRatios({0.8, 1.2, 1.15, 0.85, 1.0});
    const Json capped = workloadOf(judge(planFor({.pairs = {.most = 8}}), noisy));
    EXPECT_EQ(capped["pairs"], 8);
    EXPECT_EQ(capped["verdict"], "inconclusive");
    EXPECT_EQ(capped["stop_reason"], "max_pairs");
    const int needed = workloadOf(judge(planFor({.pairs = {.most = 1000}}), noisy))["pairs"];
    EXPECT_THAT(capped["pairs_needed"].get<int>(),
                testing::AllOf(testing::Gt(needed / 4), testing::Lt(needed * 4)));

    const Json timed =
        workloadOf(judge(planFor({.pairs = {.maxSeconds = 9}}), noisy)); // a run takes a second
    EXPECT_EQ(timed["pairs"], 5);
    EXPECT_EQ(timed["stop_reason"], "max_seconds");
}

TEST(ConfidenceRule, APrecisionGoesOnPastTheVerdict) {
    const Summary summary =
        judge(planFor({.pairs = {.precisionPercent = 0.5}}), byRatios({0.8, 0.81, 0.79, 0.805, 0.795}));
    EXPECT_EQ(summary.workloads[0]->stopReason, StopReason::Precision);
    EXPECT_GT(summary.workloads[0]->pairs, 8);
    EXPECT_LE(summary.workloads[0]->metrics[0].first().interval->halfWidth(), 0.005);
}

TEST(ConfidenceRule, ConstantValuesAreDecidedWithinTwelvePairs) {
    for (const int workloads : {1, 250}) {
        for (const auto& [ratio, verdict] :
             {std::pair{1.0, Verdict::Accepted}, {1.03, Verdict::Accepted}, {1.1, Verdict::Rejected}}) {
            const Summary summary = judge(planFor({.workloads = workloads}), byRatios({ratio}));
            EXPECT_EQ(summary.verdict(), verdict);
            EXPECT_THAT(summary.workloads[0]->pairs, testing::AllOf(testing::Gt(4), testing::Le(12)));
            EXPECT_THAT(caveatsOf(summary), ElementsAre(FindingCode::ConstantValues));
            EXPECT_EQ(workloadOf(summary)["metrics"][0]["interval"][1], ratio);
        }
    }
}

TEST(ConfidenceRule, AnUngatedComparisonStatesTheSizeItRulesOut) {
    const Plan plan = planFor({.role = Role::Info, .pairs = {.precisionPercent = 1}});
    const Summary same = judge(plan, byRatios({1.004, 0.996, 1.0}));
    EXPECT_THAT(headline(same).english(), Says("Measured: simulated shows no difference beyond ±"));
    EXPECT_EQ(workloadOf(same)["metrics"][0]["interval_confidence"], 0.95);
    EXPECT_THAT(headline(judge(plan, byRatios({0.5, 0.501, 0.499}))).english(), Says("2.0× faster"));
}

TEST(Caveats, DriftAndOrderCancelAndAreNamed) {
    const Plan plan = planFor({.pairs = {.fixed = 10}});
    const Summary drifting =
        judge(plan, [](int, const Arm&, int launch) { return timing(100 * std::pow(1.01, launch)); });
    EXPECT_NEAR(*drifting.workloads[0]->metrics[0].first().costRatio, 1, 0.002);
    EXPECT_THAT(caveatsOf(drifting), Contains(FindingCode::Drift));

    const Summary ordered = judge(plan, [](int, const Arm&, int launch) {
        return timing((launch % 2 == 0 ? 100 : 106) * jitter(launch));
    });
    EXPECT_NEAR(*ordered.workloads[0]->metrics[0].first().costRatio, 1, 0.002);
    EXPECT_THAT(caveatsOf(ordered),
                testing::AllOf(Contains(FindingCode::OrderEffect), Not(Contains(FindingCode::Drift))));
}

TEST(Caveats, EachPatternIsToldFromTheOthers) {
    const auto caveatsFor = [](const std::function<double(int, Arm)>& cost) {
        return caveatsOf(judge(planFor({.pairs = {.fixed = 21}}), [&](int pair, const Arm& arm, int launch) {
            return timing(cost(pair, arm) * jitter(launch));
        }));
    };
    EXPECT_THAT(caveatsFor([](int, const Arm&) { return 100; }), ElementsAre());
    EXPECT_THAT(caveatsFor([](int pair, const Arm&) { return pair == 0 ? 500 : 100; }),
                ElementsAre(FindingCode::SlowFirstPair));
    EXPECT_THAT(caveatsFor([](int pair, const Arm&) { return pair == 7 ? 150 : 100; }),
                ElementsAre(FindingCode::Outliers));
    EXPECT_THAT(
        caveatsFor([](int pair, const Arm& arm) { return pair == 7 && arm == Arm::Candidate ? 150 : 100; }),
        ElementsAre(FindingCode::OneArmOutliers));
    EXPECT_THAT(caveatsFor([](int pair, const Arm&) { return pair % 3 == 1 ? 108 : 100; }),
                ElementsAre(FindingCode::TwoModes));
    EXPECT_THAT(caveatsOf(judge(planFor({.pairs = {.fixed = 9}}), byRatios({1, 1.1, 1}))),
                Contains(FindingCode::CoarseValues));
}

TEST(Caveats, EveryFindingHasANameAnExplanationAndARemedy) {
    for (const QString& name : allNames<FindingCode>()) {
        const FindingWording wording = wordingOf({.code = *fromName<FindingCode>(name), .other = "other"});
        for (const Text& text : {wording.name, wording.explanation, wording.remedy})
            EXPECT_THAT(text.english(), testing::AllOf(Not(""), Not(Says("%1")), Not(Says("%2"))))
                << name.toStdString();
    }
    EXPECT_EQ(nameOf(FindingCode::OneCpu), allNames<FindingCode>().last());
}

TEST(Cases, RowsMatchByKeyAndAMissingOneBlocksAcceptance) {
    const Summary summary = judge(planFor({}), [](int, const Arm& arm, int launch) {
        const Measurement a{{"A", "time"}, (arm == Arm::Baseline ? 10 : 5) * jitter(launch), "ms"};
        const Measurement b{{"B", "time"}, 1000, "ms"};
        const Measurement c{{"C", "time"}, (arm == Arm::Baseline ? 80 : 10) * jitter(launch), "ms"};
        return arm == Arm::Baseline ? std::vector{a, b, c} : std::vector{c, a};
    });
    const Json result = workloadOf(summary);
    EXPECT_EQ(result["verdict"], "invalid");
    EXPECT_THAT(textOf(result["reason_details"]), Says("“B time” is missing from the candidate"));
    EXPECT_NEAR(result["geometric_mean"]["cost_ratio"].get<double>(), 0.25, 0.002);
    EXPECT_EQ(result["geometric_mean"]["covers"], Json::array({"simulated A time", "simulated C time"}));
    EXPECT_THAT(overview(summary).english(), Says("(without simulated B time)"));
}

TEST(Cases, UnitsAreConvertedAndDirectionIsDeclared) {
    const auto metricFor = [](const Measurement& baseline, const Measurement& candidate) {
        return workloadOf(judge(planFor({}), [&](int, const Arm& arm, int) {
            return std::vector{arm == Arm::Baseline ? baseline : candidate};
        }))["metrics"][0];
    };
    EXPECT_NEAR(metricFor({{}, 1.09, "ms"}, {{}, 944, "us"})["cost_ratio"].get<double>(), 0.866, 0.0005);
    EXPECT_EQ(metricFor({{}, 100, "t/s", Better::Higher}, {{}, 125, "t/s", Better::Higher})["cost_ratio"],
              0.8);
    EXPECT_EQ(metricFor({{}, 1, "ms"}, {{}, 1, "GiB/s"})["reasons"][0], "units differ");
}

TEST(Tally, APairCountsOnlyWhenItsLastAttemptIsWhole) {
    Tally tally(Plan{.arms = {Arm::Baseline, Arm::Candidate}});
    const auto add = [&](const Arm& arm, int attempt, double value) {
        RunRecord record = recordOf(0, arm, timing(value));
        record.slot.attempt = attempt;
        return tally.add(record).has_value();
    };
    EXPECT_TRUE(add(Arm::Baseline, 0, 999));
    EXPECT_TRUE(add(Arm::Baseline, 1, 10));
    EXPECT_FALSE(add(Arm::Baseline, 1, 10));
    EXPECT_FALSE(add(Arm::Candidate, 0, 11));
    EXPECT_EQ(tally.pairs, 0);
    EXPECT_TRUE(add(Arm::Candidate, 1, 11));
    EXPECT_THAT(tally.series[0].values[Arm::Baseline], ElementsAre(10));
}

} // namespace
} // namespace pairbench::test
