#include "tests/support/sandbox.h"

namespace pairbench::test {

namespace {

using testing::AllOf;
using testing::Not;

class Pins : public Sandbox {
protected:
    Finished sweep(const QString& folder, int cost, const QByteArray& planKeys = {},
                   const QByteArray& keys = {}) const {
        write(folder + "/plan.yaml", "{device: cpu, pairs: 5, " + planKeys +
                                         "workloads: [{id: w, command: cat value.json, reader: json, " +
                                         keys + "}]}");
        write(folder + "/value.json", "{\"median_ms\": " + QByteArray::number(cost) + '}');
        return pairbench({"run", folder + "/plan.yaml"});
    }
    void pin(const QString& folder, int cost) const {
        ASSERT_EQ(sweep(folder, cost).code, 0);
        ASSERT_EQ(pairbench({"pin", "latest"}).code, 0);
    }
    QString exported(const char* format) const {
        return pairbench({"export", "latest", "--format", format}).out;
    }
};

TEST_F(Pins, BelongToTheirPlans) {
    pin("small", 1000);
    EXPECT_THAT(sweep("large", 50000).out, AllOf(Says("This plan has no pin"), Says("small/plan.yaml")));
    EXPECT_THAT(pairbench({"diff", "latest"}).err, Says("no campaign is pinned for the plan"));
    pin("large", 50000);
    EXPECT_THAT(sweep("small", 2000).out, Says("2.0× slower"));
    EXPECT_EQ(pairbench({"diff", "latest", "--strict"}).code, 1);
    pin("small", 2000);
    EXPECT_EQ(read("store/pinned.txt").count('\n'), 2);
}

TEST_F(Pins, FollowAPlanThatHasMoved) {
    pin("job-1", 1000);
    shell("rm -r job-1");
    EXPECT_EQ(sweep("job-2", 2000, {}, "limit: 3%").code, 1);
}

TEST_F(Pins, OneThatIsGoneIsSaidAndFailsAGatedSweep) {
    pin("a", 1000);
    const QString id = campaign().section('/', -1);
    shell("rm -r store/measurements/*");
    const Finished lax = sweep("a", 2000);
    EXPECT_EQ(lax.code, 0);
    EXPECT_THAT(lax.out.trimmed().section('\n', -1),
                Says("The pinned baseline, campaign " + id + ", is gone"));
    EXPECT_EQ(sweep("a", 2000, {}, "limit: 3%").code, 4);
    EXPECT_EQ(pairbench({"pin", "--remove", id}).code, 0);
    const Finished first = sweep("a", 2000, {}, "limit: 3%");
    EXPECT_EQ(first.code, 0);
    EXPECT_THAT(first.out, Says("its limit was not judged"));
}

TEST_F(Pins, ARegressionStandsInTheHeadlineAndInEveryReport) {
    pin("a", 1000);
    const Finished run = sweep("a", 2000);
    EXPECT_EQ(run.code, 0);
    EXPECT_THAT(run.out.trimmed().section('\n', -1), Says("A regression"));
    for (const char* format : {"json", "csv", "md", "html", "junit"})
        EXPECT_THAT(exported(format), Says("regression")) << format;
    EXPECT_THAT(exported("junit"), Not(Says("<failure")));
}

TEST_F(Pins, AStatedLimitOrThresholdFailsASweep) {
    pin("a", 1000);
    EXPECT_EQ(sweep("a", 1080, {}, "limit: 10%").code, 0);
    EXPECT_EQ(sweep("a", 1020, {}, "limit: 1%").code, 1);
    EXPECT_EQ(sweep("a", 1080, "threshold_percent: 10, ").code, 0);
    EXPECT_EQ(sweep("a", 2000, "threshold_percent: 10, ", "role: info").code, 0);
    EXPECT_EQ(sweep("a", 500, "threshold_percent: 10, ").code, 0);
    EXPECT_EQ(sweep("a", 2000, "threshold_percent: 10, ").code, 1);
    EXPECT_THAT(exported("junit"), AllOf(Says("<failure"), Says("failures=\"1\"")));
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
    EXPECT_EQ(pairbench({"pin", "latest"}).code, 0);
    EXPECT_EQ(sweep("a", 2000, "threshold_percent: 10, ").code, 0);
}

TEST_F(Pins, TheLastPrintedDigitIsNoRegression) {
    pin("a", 12);
    EXPECT_EQ(sweep("a", 13, {}, "limit: 5%").code, 3);
    EXPECT_EQ(sweep("a", 15, {}, "limit: 5%").code, 1);
}

TEST_F(Pins, OneOfSomeWorkloadsLeavesTheEarlierPinToTheOthers) {
    write("plan.yaml", "{device: cpu, threshold_percent: 5, workloads: [{id: w, matrix: {file: [a, b]}, "
                       "command: 'cat {file}', reader: json}]}");
    write("b", R"({"median_ms": 1000})");
    for (const QStringList& partly : {QStringList{"--only", "w-b"}, QStringList()}) {
        write("a", R"({"median_ms": 1000})");
        runPlan();
        pairbench({"pin", "latest"});
        QFile::remove(path("a"));
        runPlan(partly);
        ASSERT_EQ(pairbench({"pin", "latest"}).code, 0);
        write("a", R"({"median_ms": 2000})");
        EXPECT_EQ(runPlan().code, 1);
    }
}

TEST_F(Pins, AFileWithNoCaseInCommonFailsAGatedSweep) {
    write("old.txt", "BenchmarkA-2 10 500 ns/op\n");
    write("plan.yaml", "{device: cpu, compare_with: old.txt, threshold_percent: 5, workloads: [{id: w, "
                       "command: echo BenchmarkA-8 10 1000 ns/op, reader: go}]}");
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 4);
    EXPECT_THAT(run.json()["sentence"].get<QString>(), Says("no case in common"));
}

TEST_F(Pins, AGatedSweepMissesNoCaseAndGatesSideMetrics) {
    write("plan.yaml", "{device: cpu, pairs: 5, workloads: [{id: w, command: cat go.txt, reader: go, limit: "
                       "5%, metrics: [{name: B/op, limit: 5%}]}]}");
    write("go.txt", "BenchmarkA-2 10 500 ns/op 16 B/op\nBenchmarkB-2 10 500 ns/op 16 B/op\n");
    ASSERT_EQ(runPlan().code, 0);
    pairbench({"pin", "latest"});
    write("go.txt", "BenchmarkA-2 10 500 ns/op 16 B/op\n");
    EXPECT_EQ(runPlan().code, 4);
    write("go.txt", "BenchmarkA-2 10 500 ns/op 16 B/op\nBenchmarkB-2 10 500 ns/op 32 B/op\n");
    EXPECT_EQ(runPlan().code, 1);
}

} // namespace

} // namespace pairbench::test
