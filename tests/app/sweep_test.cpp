#include "tests/support/sandbox.h"

namespace pairbench::test {
namespace {

using testing::AllOf;
using testing::Not;

class Sweep : public Sandbox {
protected:
    void writeSweep(const QByteArray& keys, const QByteArray& workloads) const {
        write("plan.yaml",
              "device: cpu\ndefaults: {reader: auto}\n" + keys + "\nworkloads: [" + workloads + "]\n");
    }
    static QString statuses(const Json& diff) {
        QStringList rows;
        for (const Json& row : diff["rows"])
            rows << (textAt(row, "case").isEmpty() ? row["workload"] : row["case"]).get<QString>() + ' ' +
                        row["status"].get<QString>();
        return rows.join(", ");
    }
    static QByteArray kernelRow(const QByteArray& ours) {
        return R"({"kernel": "k", "label": "c", "impls": {"tir": )" + ours + R"(, "fast": 2, "slow": 4}})";
    }
};

TEST_F(Sweep, IsHeldAgainstThePinnedCampaignWhichItFreezes) {
    write("times", "BenchmarkSlower 1 100 ns/op\nBenchmarkFaster 1 100 ns/op\nBenchmarkSame 1 100 "
                   "ns/op\nBenchmarkGone 1 1 ns/op\n");
    write("other", R"({"median_ms": 1})");
    writeSweep("", "{id: go, command: cat times}, {id: breaks, command: cat other}");
    const Json first = runPlan().json();
    EXPECT_EQ(journal().size(), 2);
    EXPECT_FALSE(first.contains("comparison"));
    ASSERT_EQ(pairbench({"pin", "latest"}).code, 0);

    write("times", "BenchmarkSlower 1 103 ns/op\nBenchmarkFaster 1 90 ns/op\nBenchmarkSame 1 102.9 "
                   "ns/op\nBenchmarkA|b 1 1 ns/op\n");
    QFile::remove(path("other"));
    const Json comparison = runPlan().json()["comparison"];
    const QString expected = "BenchmarkSlower regression, breaks failed, BenchmarkGone missing, "
                             "BenchmarkFaster improvement, BenchmarkA|b new, BenchmarkSame unchanged";
    EXPECT_EQ(statuses(comparison), expected);
    EXPECT_EQ(comparison["paired"], false);
    EXPECT_EQ(statuses(pairbench({"diff", "latest", "--json"}).json()), expected);
    EXPECT_THAT(pairbench({"diff", "pinned", "latest", "--format=md"}).out,
                AllOf(Says("unpaired"), Says("### Regressions (1)"), Says("BenchmarkA\\|b")));
    EXPECT_EQ(pairbench({"diff", "latest", "--strict"}).code, 1);
    EXPECT_EQ(pairbench({"diff", "latest", "--strict", "--threshold=5"}).code, 4);

    ASSERT_EQ(pairbench({"pin", "--remove", "pinned"}).code, 0);
    EXPECT_THAT(pairbench({"show", "latest"}).out, AllOf(Says("Regressions: 1"), Says("unpaired")));
    EXPECT_FALSE(runPlan().json().contains("comparison"));
}

TEST_F(Sweep, EachPlanKeepsItsOwnPin) {
    for (const QByteArray id : {"a", "b"}) {
        writeSweep("name: " + id, "{id: " + id + ", command: 'true', reader: wall}");
        EXPECT_FALSE(runPlan().json().contains("comparison"));
        pairbench({"pin", "latest"});
    }
    writeSweep("", "{id: a, command: 'true', reader: wall}");
    EXPECT_TRUE(runPlan().json()["comparison"]["old"].get<QString>().startsWith("a, "));
}

TEST_F(Sweep, RepeatedRunsGiveAnIntervalAndScatterIsNoRegression) {
    writeScript("bench", R"(echo "{\"median_ms\": $(sed -n "$(($2 + 1))p" $1)}")");
    writeSweep(
        "pairs: 5",
        "{id: noisy, command: './bench noisy {pair}'}, {id: steady, command: './bench steady {pair}'}");
    write("noisy", "80\n120\n100\n90\n110\n");
    write("steady", "100\n101\n99\n100\n100\n");
    runPlan();
    pairbench({"pin", "latest"});
    write("noisy", "85\n125\n106\n95\n115\n");
    write("steady", "106\n107\n105\n106\n106\n");
    const Json comparison = runPlan().json()["comparison"];
    EXPECT_EQ(statuses(comparison), "steady regression, noisy unclear");
    EXPECT_GT(comparison["rows"][0]["interval_percent"][0], 4);
    EXPECT_LT(comparison["rows"][1]["interval_percent"][0], 0);
}

TEST_F(Sweep, MeasuresDriftedCasesAgainAndUsesTheMedianOfTheRepeats) {
    write("baseline.json", kernelRow("1"));
    writeScript("bench",
                "echo >> count; time=$(sed -n \"$(wc -l < count)p\" times); [ $time != fail ] || exit 1\n"
                "echo '" +
                    kernelRow("'$time'") + "'");
    writeSweep("compare_with: baseline.json\nours: [tir]", "{id: w, command: ./bench}");
    const auto sweep = [&](const QByteArray& times) {
        write("count", "");
        write("times", QByteArray(times).replace(' ', '\n'));
        return runPlan().json();
    };
    EXPECT_EQ(sweep("1.02")["workloads"]["w"]["pairs"], 1);

    const Json spike = sweep("2 1.01 1.5 0.9");
    EXPECT_EQ(spike["comparison"]["reference_ratios"][0]["reference"], "fast");
    EXPECT_DOUBLE_EQ(spike["comparison"]["reference_ratios"][0]["new"], 2 / 1.01);
    EXPECT_EQ(pairbench({"show", "latest", "--json"}).json(), spike);
    EXPECT_DOUBLE_EQ(sweep("2 fail 1.25 fail")["comparison"]["reference_ratios"][0]["drift_percent"], -20);

    const Json unconfirmed = sweep("2 fail fail fail");
    EXPECT_EQ(journal().size(), 4);
    EXPECT_THAT(textOf(unconfirmed["comparison"]["warnings"]), Says("all 3 repeats failed"));
    EXPECT_DOUBLE_EQ(unconfirmed["comparison"]["reference_ratios"][0]["drift_percent"], -50);
}

TEST_F(Sweep, DiffConvertsUnitsAndDistrustsAThousandfold) {
    write("ms.json", kernelRow("1"));
    write("us.json", R"({"kernel": "k", "label": "c", "impls": {"tir": 1000, "fast": 2000, "slow": 4000}})");
    EXPECT_THAT(pairbench({"diff", "ms.json", "us.json"}).out, Says("thousandfold"));
    const Json converted = pairbench({"diff", "ms.json", "us.json", "--new-unit=µs", "--json"}).json();
    EXPECT_EQ(converted["counts"]["unchanged"], 3);
    EXPECT_THAT(textOf(converted["warnings"]), Not(Says("thousandfold")));

    write("a.txt", "goarch: amd64\ncpu: old\nBenchmarkX 1 5 ns/op\nBenchmarkY 1 5 ns/op\n");
    write("b.txt", "goarch: amd64\ncpu: new\nBenchmarkX 1 5 ns/op\nnote: again\nBenchmarkX 1 9 "
                   "ns/op\nBenchmarkY 1 0 ns/op\n");
    const Json diff = pairbench({"diff", "a.txt", "b.txt", "--json"}).json();
    EXPECT_EQ(statuses(diff), "BenchmarkX failed, BenchmarkY failed");
    EXPECT_EQ(diff["system_changes"][0], Json({{"name", "cpu"}, {"old", "old"}, {"new", "new"}}));
    EXPECT_THAT(pairbench({"diff", "a.txt", "absent.txt"}).err, Says("absent.txt: there is no such file"));
}

TEST_F(Sweep, ImportsEachKindOfResultOnce) {
    write("old/runs/1.json", kernelRow("1"));
    write("old/runs/1.log", "chatter");
    write("old/runs/2.json", kernelRow("1.5"));
    write("llama/m__vk__fa1.log", "| model | test | t/s |\n| m | pp512 | 10 ± 1 |\n");
    write("llama/m__rocm__fa1.log", "error\nFAILED\n");
    for (const char* name : {"a", "b"})
        write("target/criterion/" + QString(name) + "/new/estimates.json",
              R"({"mean": {"point_estimate": 3}, "std_dev": {}})");
    QByteArray lines;
    for (const char* arm : {"baseline", "candidate", "candidate", "baseline", "baseline", "candidate"})
        lines += R"({"pair": 0, "arm": ")" + QByteArray(arm) + R"(", "metrics": {"copy_us": )" +
                 (arm[0] == 'b' ? "10" : "12") + "}}\n";
    write("executables.txt", lines);
    for (const char* arm : {"baseline", "candidate"})
        write("artifacts/measurements/17/w/0-" + QString(arm) + "/run.json",
              R"({"workload": "w", "pair": 0, "exit_code": 0, "median_ms": 2, "arm": ")" + QByteArray(arm) +
                  "\"}");

    const QStringList words{"import", "old", "llama", "target", "executables.txt", "artifacts", "--json"};
    const Finished imported = pairbench(words);
    ASSERT_EQ(imported.code, 0) << imported.err.toStdString();
    QStringList verdicts;
    for (const Json& entry : imported.json())
        verdicts << entry["name"].get<QString>() + ' ' + entry["verdict"].get<QString>();
    EXPECT_THAT(verdicts, testing::ElementsAre("1.json measured", "2.json measured", "models invalid",
                                               "criterion measured", "executables rejected",
                                               "consumers (script) measured"));

    write("copy.json", "\xef\xbb\xbf" + kernelRow("1") + "\r\n");
    EXPECT_THAT(textOf(pairbench(words + QStringList{"copy.json"}).json()), Not(Says(R"("new":true)")));
    EXPECT_EQ(pairbench({"list", "--json"}).json().size(), 6);
    const Json ids = imported.json();
    EXPECT_THAT(statuses(pairbench({"diff", ids[0]["campaign"], ids[1]["campaign"], "--json"}).json()),
                Says("k/c/tir regression"));
    EXPECT_EQ(pairbench({"import", "old/runs/1.log"}).code, 2);
}

} // namespace
} // namespace pairbench::test
