// What the window's forms and lists rest on.

#include "model/history/trend_standing.h"
#include "model/plan/plan_shapes.h"
#include "model/plan/yaml_comments.h"
#include "model/readers/metric_offers.h"
#include "model/report/form_terms.h"
#include "tests/support/sandbox.h"

#include <random>

namespace pairbench::test {
namespace {

TEST(Comments, StayAtTheirEntriesThroughAnEdit) {
    const PlanSource original =
        parsePlanText("# top\nname: it's # mine\n\nworkloads:\n  # first\n  - id: a\n    command: 'echo # "
                      "no' # beside\n"
                      "  # second\n  - id: b\n    command: |\n      # script\n      true\n# end\n",
                      {})
            .value();
    Node edited = original.document;
    std::vector<Node>& workloads = edited.entry("workloads").children;
    std::swap(workloads[0], workloads[1]);
    workloads[1].set("limit", Node::scalar("1.1"));
    const QString text = yamlWithComments(edited, original);
    EXPECT_EQ(text.toStdString(),
              "# top\nname: \"it's\"  # mine\n\nworkloads:\n  # second\n  - id: b\n    command: \"# "
              "script\\ntrue\\n\"\n"
              "  # first\n  - id: a\n    command: \"echo # no\"  # beside\n    limit: 1.1\n# end\n");
    workloads.pop_back();
    EXPECT_THAT(yamlWithComments(edited, original), testing::AllOf(Says("# first"), Says("# beside")));
}

TEST(Shapes, EachIsReachedFromEveryOther) {
    using enum PlanShape;
    for (const PlanShape from : {Commands, Builds, Revisions, Settings, OneBuild}) {
        for (const PlanShape to : {Commands, Builds, Revisions, Settings, OneBuild})
            EXPECT_EQ(shapeOf(reshaped(blankPlan(from), to)), to) << static_cast<int>(from);
    }
}

TEST(Offers, GuessADirectionOnlyFromANameOrAUnit) {
    const MetricOffers lines = offersIn("warming up\nKernel time: 12.5 ms\nrate = 300 t/s\nscore: 7\n");
    ASSERT_EQ(lines.metrics.size(), 3);
    EXPECT_EQ(lines.reader, "regex");
    EXPECT_EQ(lines.metrics[0].better, Better::Lower);
    EXPECT_EQ(lines.metrics[1].better, Better::Higher);
    EXPECT_EQ(lines.metrics[2].better, std::nullopt);
    EXPECT_EQ(offersIn(R"({"run": {"tokens_per_s": 5}})").metrics.at(0).entry,
              Json({{"path", "/run/tokens_per_s"}, {"name", "run_tokens_per_s"}}));
    EXPECT_EQ(offersIn("BenchmarkA 1 5 ns/op\n").reader, "go");
    EXPECT_EQ(offersIn("done\n").reader, "");
}

TEST(FormTerms, ReplaceKeysAndLeaveOtherWords) {
    EXPECT_EQ(inFormTerms(QString("Add warmup_runs, or set on_disturbed: retry for my_case.")),
              "Add “Warm-up runs”, or set “When disturbed” to retry for my_case.");
}

TEST(Creep, IsToldFromAStepAndFromNoise) {
    std::mt19937 random(1);
    const auto creepsOf = [&](const std::function<double(int)>& level) {
        int found = 0;
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<TrendPoint> points(50);
            for (int index = 0; TrendPoint & point : points)
                point.value = level(index++) * std::lognormal_distribution(0.0, 0.01)(random);
            found += creepOf(trendsOf("w", points).front()) ? 1 : 0;
        }
        return found;
    };
    EXPECT_GE(creepsOf([](int index) { return 1 + 0.08 * index / 49; }), 150);
    EXPECT_EQ(creepsOf([](int index) { return index < 25 ? 1 : 1.08; }), 0);
    EXPECT_EQ(creepsOf([](int) { return 1; }), 0);
}

} // namespace
} // namespace pairbench::test
