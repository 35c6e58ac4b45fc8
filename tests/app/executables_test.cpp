#include "tests/support/sandbox.h"

namespace pairbench::test {
namespace {

class Executables : public Sandbox {
protected:
    // Each run takes the next of `times`.
    void writeArm(const QString& name, const QByteArray& times, const QByteArray& rate) const {
        writeScript(name, "echo >> \"$0.count\"; set -- " + times +
                              R"(; shift $(( ($(wc -l < "$0.count") - 1) % $# ))
            echo "{\"launch_ns\": $1, \"copy_gib_s\": )" +
                              rate + R"(, \"samples\": $HRX_BENCH_SAMPLES,"
            echo '"graph_scheduling_difference_ns_per_kernel": -1}')");
        write(name + ".count", "");
    }
    Finished executables(const QStringList& flags = {}) const {
        return pairbench(QStringList{"executables", "old", "new", "--device", "cpu"} + flags);
    }
};

TEST_F(Executables, PrintsEachRunAndTheRatioOfMedians) {
    writeArm("old", "10 20 30 40 50", "8");
    writeArm("new", "50 10 20 33 40", "10"); // the median of the paired ratios would be 0.8
    const Finished run = executables({"--start-pair", "7", "--samples", "9"});
    EXPECT_EQ(run.code, 0);
    const QStringList lines = run.out.trimmed().split('\n');
    ASSERT_EQ(lines.size(), 11) << run.err.toStdString();
    EXPECT_EQ(lines.front(),
              R"({"pair": 7, "arm": "candidate", "metrics": {"launch_ns": 50, "copy_gib_s": 10, )"
              R"("samples": 9, "graph_scheduling_difference_ns_per_kernel": -1}})");
    const Json verdict = Json::parse(lines.back().toStdString());
    EXPECT_EQ(verdict["within_target"], false);
    EXPECT_EQ(verdict["summary"]["launch_ns"],
              Json({{"baseline", 30}, {"candidate", 33}, {"cost_ratio", 1.1}}));
    EXPECT_EQ(verdict["summary"]["copy_gib_s"]["cost_ratio"], 0.8);
    EXPECT_EQ(verdict["summary"].size(), 3);

    EXPECT_EQ(executables({"--strict"}).code, 1);
    EXPECT_EQ(executables({"--strict", "--max-ratio", "1.1"}).code, 0);
    EXPECT_EQ(pairbench({"list", "--json"}).json().size(), 3);
}

TEST_F(Executables, SetsTheRuntimeOfOneArmOnly) {
    for (const char* name : {"old", "new"})
        writeScript(name, R"(echo "$HRX_RUNTIME_DIR|$HRX_LOOM_LIBRARY" > "$0.env"; echo '{"t": 1}')");
    write("runtime/a.so", "");
    environment.insert("HRX_LOOM_LIBRARY", "mine");
    EXPECT_EQ(executables({"--candidate-runtime", "runtime"}).code, 0);
    EXPECT_EQ(read("old.env"), "|mine\n");
    EXPECT_EQ(read("new.env"), path("runtime") + "|\n");
}

TEST_F(Executables, NeverPassesWhatItCouldNotCompare) {
    writeScript("old", R"(echo '{"a": 1, "b": 1}')");
    for (const char* body : {"exit 3", "echo nothing", R"(echo '{"a": 1}')", R"(echo '{"a": 1, "b": 0}')"}) {
        writeScript("new", body);
        const Finished run = executables();
        EXPECT_EQ(run.code, 1) << body;
        EXPECT_THAT(run.out, testing::Not(Says("within_target")));
    }
    for (const char* flag : {"--runs=4", "--samples=8", "--max-ratio=0"})
        EXPECT_EQ(executables({flag}).code, 2);
}

} // namespace
} // namespace pairbench::test
