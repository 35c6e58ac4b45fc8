#include "tests/support/sandbox.h"

namespace pairbench::test {
namespace {

using Gates = Sandbox;

TEST_F(Gates, APrimaryNeverInheritsALimitThatLetsItGetWorse) {
    writeScript("bench", R"([ $1 = baseline ] && echo '{"median_ms": 10}' || echo '{"median_ms": 10.8}')");
    writePlan("pairs: 3\nrule: median\ndefaults: {limit: 1.1, reader: json, command: './bench {arm}'}",
              "{id: lead, role: primary}, {id: other}");
    const Json workloads = runPlan().json()["workloads"];
    EXPECT_EQ(workloads["lead"]["metrics"][0]["limit"], 0.95);
    EXPECT_EQ(workloads["other"]["verdict"], "accepted");
}

TEST_F(Gates, AnEntryMayGateWhatAnEarlierOneDefined) {
    write("out", "A 10\nB 20\n");
    writePlan(
        "pairs: 3\nrule: median",
        R"({id: w, command: cat out, reader: regex, metrics: [{name: t, pattern: '(?<case>[AB]) (\d+)', unit: ms}, {case: B, role: primary}]})");
    const Json metrics = runPlan().json()["workloads"]["w"]["metrics"];
    EXPECT_EQ(metrics[0]["verdict"], "accepted");
    EXPECT_EQ(metrics[1]["verdict"], "rejected");
}

} // namespace
} // namespace pairbench::test
