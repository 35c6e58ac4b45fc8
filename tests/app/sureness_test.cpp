#include "model/core/units.h"
#include "tests/support/sandbox.h"

// No verdict may be surer than its data, or rest on a guess.

namespace pairbench::test {

namespace {

using testing::Not;

class Sureness : public Sandbox {
protected:
    Finished judge(const QByteArray& baseline, const QByteArray& candidate, const QByteArray& keys,
                   const QByteArray& planKeys = {}) const {
        write("baseline", baseline);
        write("candidate", candidate);
        writePlan(planKeys, "{id: w, command: 'cat {arm}', " + keys + '}');
        return runPlan();
    }
    static Json workload(const Finished& run) { return run.json()["workloads"]["w"]; }
};

TEST_F(Sureness, OnlyAWideMarginDecidesBeforeTheFifthPair) {
    const QByteArray base = R"({"median_ms": 1000.0})";
    EXPECT_EQ(judge(base, base, "reader: json", "pairs: 4").code, 3);
    EXPECT_EQ(judge(base, R"({"median_ms": 1200.0})", "reader: json", "pairs: 4").code, 3);
    EXPECT_EQ(workload(judge(base, R"({"median_ms": 2000.0})", "reader: json"))["pairs"], 3);
    EXPECT_EQ(judge(base, R"({"median_ms": 500.0})", "reader: json", "pairs: 3").code, 0);
    EXPECT_EQ(judge(base, base, "reader: json", "pairs: 3\nrule: median").code, 0);
}

TEST_F(Sureness, AnIntervalIsNoNarrowerThanThePrintedDigits) {
    for (const auto& [printed, keys, code] : std::vector<std::tuple<QByteArray, QByteArray, int>>{
             {R"({"median_ms": 20})", "reader: json", 3},
             {R"({"limit": 20.000, "median_ms": 2e1})", "reader: json", 3},
             {R"({"median_ms": 20.00})", "reader: json", 0},
             {R"({"tflops": 20})", "reader: json, metrics: [{name: tflops, better: higher}]", 3},
             {R"({"allocations": 20})", "reader: json, metrics: [{name: allocations}]", 0},
             {"took 20 ms", R"(reader: regex, metrics: [{pattern: 'took (\S+) ms'}])", 3},
             {"took 0.2 s", R"(reader: regex, metrics: [{pattern: 'took (\S+) (?<unit>\w+)', unit: ms}])", 3},
             {"BenchmarkA-2 100 20 ns/op", "reader: go", 3},
             {"BenchmarkA-2 20 20.00 ns/op 3 allocs/op", "reader: go, metrics: [{name: allocs/op}]", 0}}) {
        const Finished run = judge(printed, printed, keys);
        EXPECT_EQ(run.code, code) << printed.toStdString();
        EXPECT_LE(workload(run)["pairs"], 12);
    }
    const Json coarse = workload(judge(R"({"median_ms": 20})", R"({"median_ms": 20})", "reader: json"));
    EXPECT_EQ(coarse["metrics"][0]["interval"][1], 1.05);
    EXPECT_EQ(coarse["stop_reason"], "resolution");
    EXPECT_EQ(coarse["reasons"], Json::array({"values too coarse to decide"}));
}

TEST_F(Sureness, ACampaignOfMethodOneGoesOnUnderIt) {
    writePlan(
        "",
        R"({id: w, reader: json, command: [sh, -c, '[ -e go ] || { : >go; sleep 600; }; echo {\"median_ms\": 20}']})");
    const auto process = start({"run", "plan.yaml"});
    ASSERT_TRUE(eventually([&] { return QFile::exists(path("go")); }));
    process->terminate();
    finish(*process);
    const QString header = campaign() + "/campaign.json";
    write(header, read(header).replace(R"("method": 2)", R"("method": 1)").toUtf8());
    const Json summary = pairbench({"resume", "latest", "--json"}).json();
    EXPECT_EQ(summary["method"], 1);
    EXPECT_EQ(summary["verdict"], "accepted");
}

TEST_F(Sureness, ALimitIsAPercentageAFactorOrASmallRatio) {
    const QByteArray report = R"({"median_ms": 1000})";
    for (const auto& [written, ratio] : std::map<QByteArray, double>{
             {"3%", 1.03}, {"5 %", 1.05}, {"-5%", 0.95}, {"1.5x", 1.5}, {"3×", 3}, {"1.9", 1.9}}) {
        for (const QByteArray& keys : {"limit: " + written, "metrics: [{limit: " + written + "}]"})
            EXPECT_EQ(
                workload(judge(report, report, "reader: json, " + keys, "pairs: 1"))["metrics"][0]["limit"],
                ratio);
    }
    EXPECT_THAT(judge(report, report, "limit: 3").err, Says("write 3% to allow"));
    EXPECT_THAT(judge(report, report, "limit: 5%, role: primary").err, Says("write -5%"));
    EXPECT_THAT(pairbench({"compare", "true", "true", "--limit", "3"}).err,
                Says("--limit: “3” is ambiguous"));
    EXPECT_EQ(pairbench({"compare", "true", "true", "--limit", "900%", "--pairs", "1", "--json"})
                  .json()["workloads"]["compare"]["metrics"][0]["limit"],
              10);
}

TEST_F(Sureness, AGatedMetricNeedsItsDirection) {
    const QByteArray fast = R"({"tflops": 100.0})";
    const QByteArray slow = R"({"tflops": 50.0})";
    const Finished refused = judge(fast, slow, "reader: json, metrics: [{name: tflops}]");
    EXPECT_EQ(refused.code, 2);
    EXPECT_EQ(refused.json()["problems"][0]["field"], "workloads[0].metrics[0].better");
    EXPECT_THAT(judge(fast, slow, "reader: json, metrics: [{name: '*'}]").out, Says("which way is better"));
    EXPECT_EQ(judge(fast, slow, "reader: json, metrics: [{name: tflops, better: higher}]").code, 1);
    EXPECT_EQ(workload(judge(fast, slow,
                             "reader: json, role: info, metrics: [{name: tflops}]"))["metrics"][0]["change"],
              "not_shown");

    const QByteArray before = "BenchmarkA-2 10 2000 ns/op 0.90 hit-rate\n";
    const QByteArray after = "BenchmarkA-2 10 0.000002000 sec/op 0.45 hit-rate\n";
    EXPECT_EQ(judge(before, after, "reader: go").code, 0);
    EXPECT_THAT(judge(before, after, "reader: go, metrics: [{name: hit-rate}]").out,
                Says("which way is better"));
    EXPECT_EQ(judge(before, after, "reader: go, metrics: [{name: hit-rate, better: higher}]").code, 1);
}

TEST(Direction, IsKnownOnlyOfACost) {
    for (const char* name : {"median_ms", "latencyMs", "wall_s", "total_sec", "latency_p99_9", "ms_per_token",
                             "peak_bytes", "bytes_per_op", "decode_seconds"})
        EXPECT_TRUE(isCost(name, {})) << name;
    for (const char* name : {"images_sec", "tok_s", "tokensPerSecond", "tokens_per_joule", "flops_per_byte",
                             "instructions_per_cycle", "bandwidth_gb", "ops_ms", "score"})
        EXPECT_FALSE(isCost(name, {})) << name;
    for (const char* unit : {"ns/op", "ms per token", "B/op", "J", "p99-ns"})
        EXPECT_TRUE(isCost("value", unit)) << unit;
    for (const char* unit : {"tokens per J", "MB/s", "bytes/cycle", "items per hour"})
        EXPECT_FALSE(isCost("value", unit)) << unit;
}

TEST_F(Sureness, WhatLooksLikeAResultIsReadOrNamed) {
    const QByteArray go = "goarch: amd64\nBenchmarkA-2 \t10 2000 ns/op\n";
    const QByteArray console = "Benchmark Time CPU Iterations\nBM_a 100 ns 100 ns 1000\n";
    const QByteArray table = "| model | test | t/s |\n|-|-|-|\n| m | pp512 | 100.00 ± 1 |\n";
    const QByteArray criterion = "a time: [1.000 ms 1.000 ms 1.000 ms]\n";
    for (const auto& [printed, named] : std::vector<std::pair<QByteArray, QString>>{
             {go + "BenchmarkB-2 \tseeding\nPASS\n", "BenchmarkB-2 started"},
             {go + "log: BenchmarkB-2 10 5 ns/op\n", "BenchmarkB-2"},
             {"FAIL\tshop/codec [build failed]\n" + go, "shop/codec"},
             {go + "--- FAIL: TestX\nFAIL\tshop/codec\t0.1s\n", "shop/codec"},
             {console + "BM_b 100 ns 1oops\n", "BM_b"},
             {"make: *** [Makefile:2: all] Error 1\n" + console, "Makefile:2"},
             {table + "warning| m | tg128 | 10.00 ± 1 |\n", "line 4"},
             {table + "| m | tg128 |\n", "line 4"},
             {criterion + "b time: [1.0 ms 1.0 loading\n", "loading"},
             {criterion + "test b ... seeding\nbench: 5 ns/iter (+/- 1)\n", "5 ns/iter"},
             {criterion + "error: could not compile `codec`\n", "codec"},
             {criterion + "Benchmarking b: Warming up for 3.0000 s\nKilled\n", "b started"},
             {go + criterion, "also holds results of criterion"},
             {R"({"results": [{"command": "a", "mean": 1.000}, {"command": "b", "mean)", "cut off"},
             {R"([{"median_ms": 1.000}, {"median_ms": 2.000}])", "several results"}}) {
        const Finished run = judge(printed, printed, "reader: auto");
        EXPECT_EQ(run.code, 4) << printed.toStdString();
        EXPECT_THAT(textOf(workload(run)["reason_details"]), Says(named));
    }
    EXPECT_EQ(judge(go + "BenchmarkB-2 \tseeding...100 500 ns/op\n",
                    go + "BenchmarkB-2 \tseeding...100 1000 ns/op\n", "reader: go")
                  .code,
              1);
    const QByteArray verbose =
        "BenchmarkP\nBenchmarkP/a\nBenchmarkP/a-2 10 500 ns/op\nBenchmark finished well\nPASS\n";
    for (const QByteArray& whole : {verbose, QByteArray(go + "    a_test.go:10: the target is 12 ns/op\n"),
                                    QByteArray(console + "BM_a setup took 12 ms\n")})
        EXPECT_EQ(judge(whole, whole, "reader: auto").code, 0) << whole.toStdString();
    const QByteArray stale = "make: *** [Makefile:2: all] Error 1\n{\"median_ms\": 1000}\n";
    for (const char* reader :
         {"reader: json", R"(reader: regex, metrics: [{pattern: 'ms": (\d+)', unit: ms}])"})
        EXPECT_THAT(textOf(workload(judge(stale, stale, reader))["reason_details"]), Says("Makefile:2"));
}

TEST_F(Sureness, OnlyAnOlderReportOfTheSameThingIsPassedOver) {
    const auto twoReports = [](const QByteArray& one, const QByteArray& other) -> QByteArray {
        return '{' + one + ", \"median_ms\": 100}\n{" + other + ", \"median_ms\": 100}\n";
    };
    for (const QByteArray& named :
         {twoReports(R"("name": "a")", R"("name": "b")"), twoReports(R"("op": "a")", R"("op": "b")"),
          twoReports(R"("size": 1)", R"("size": 2)")})
        EXPECT_THAT(textOf(workload(judge(named, named, "reader: json"))["reason_details"]),
                    Says("several results"));
    const QByteArray phases = twoReports(R"("phase": "cold")", R"("phase": "warm")");
    EXPECT_THAT(textOf(workload(judge(phases, phases, "reader: json"))["problems"]), Says("cold"));
    const QByteArray progress = "{\"median_ms\": 900}\n{\"median_ms\": 1000}\n";
    EXPECT_EQ(judge(progress, progress, "reader: json").code, 0);
    for (const QByteArray lines :
         {"encode took 100 ms\ndecode took 100 ms\n", "n=1 took 100 ms\nn=2 took 100 ms\n"})
        EXPECT_THAT(
            textOf(workload(
                judge(lines, lines, R"(reader: regex, metrics: [{pattern: 'took (\d+) ms'}])"))["problems"]),
            Says(lines.left(lines.indexOf('\n'))));
}

TEST_F(Sureness, AGainTooGoodToBeTrueGetsItsCaveatUnlessOutputsAreChecked) {
    const QByteArray base = R"({"median_ms": 1000.0})";
    EXPECT_THAT(judge(base, R"({"median_ms": 0.100})", "reader: json").out, Says("too_good"));
    EXPECT_THAT(judge(base, R"({"median_ms": 0.100})", "reader: json, check: 'true'").out,
                Not(Says("too_good")));
    EXPECT_THAT(judge(base, R"({"median_ms": 500.0})", "reader: json").out, Not(Says("too_good")));
}

} // namespace

} // namespace pairbench::test
