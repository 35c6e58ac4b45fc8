#include "tests/support/sandbox.h"

#include <QFile>

namespace pairbench::test {
namespace {

using testing::Not;

class Counters : public Sandbox {
protected:
    static Json metrics(const Finished& done) {
        const Json summary = done.json();
        Json byName = Json::object();
        for (const Json& each : summary["workloads"]["work"]["metrics"])
            byName[each["name"].get<std::string>()] = each;
        return byName;
    }
};

TEST_F(Counters, TheyCoverTheWholeTreeAndCanBeGated) {
    write("touch.py", "import mmap, sys\nsize = 4096 * int(sys.argv[1]) + 1\n"
                      "pages = mmap.mmap(-1, size)\npages[::4096] = b'x' * len(range(0, size, 4096))\n");
    writePlan(
        "arms: {baseline: {variables: {pages: 0}}, candidate: {variables: {pages: 20000}}}\nrule: "
        "median\npairs: 3",
        "{id: work, role: info, command: [sh, -c, 'python3 touch.py {pages}; sleep 0.01; true'], counters: "
        "[page-faults, context-switches], metrics: [{name: counter.page-faults, role: control}]}");
    const Finished done = runPlan();
    if (done.out.contains("perf_event_paranoid") || done.out.contains("has no counter"))
        GTEST_SKIP() << "this machine allows no counting";
    EXPECT_EQ(done.code, 1) << done.out.toStdString();
    const Json faults = metrics(done)["counter.page-faults"]["median"];
    EXPECT_NEAR(faults["candidate"].get<double>() - faults["baseline"].get<double>(), 20000, 1000);
    EXPECT_GT(metrics(done)["counter.context-switches"]["median"]["baseline"], 0);
}

TEST_F(Counters, OneThatTheMachineLacksIsRefusedWithAWayOut) {
    writePlan("rule: median\npairs: 1",
              "{id: work, role: info, command: sleep 0.01, counters: [instructions]}");
    if (const Finished done = runPlan(); done.code == 2)
        EXPECT_THAT(done.out, Says("simulated-instructions"));
    else
        EXPECT_GT(metrics(done)["counter.instructions"]["median"]["baseline"], 10000);
}

TEST_F(Counters, SimulatedInstructionsDecideInThreePairsAndReportNoTime) {
    writePlan("arms: {baseline: {variables: {passes: 1}}, candidate: {variables: {passes: 9}}}",
              "{id: work, limit: 1%, counters: [simulated-instructions], command: ['" +
                  builtProgram("planted-parser", true).toUtf8() + "', 1, '{passes}']}");
    const Finished done = runPlan({"--report", "runs.csv"});
    EXPECT_EQ(done.code, 1) << done.out.toStdString();
    EXPECT_EQ(done.json()["workloads"]["work"]["pairs"], 3);
    EXPECT_EQ(metrics(done).size(), 1);
    EXPECT_NEAR(metrics(done)["counter.simulated-instructions"]["cost_ratio"].get<double>(), 1.03, 0.015);
    EXPECT_THAT(done.out, Not(Says("constant_values")));
    EXPECT_THAT(pairbench({"export", "latest", "--format", "runs"}).out, Not(Says("wall_ms")));
}

TEST_F(Counters, EachInstructionCountsOnceAcrossExecsAndForks) {
    write("loop.c", R"(#include <stdlib.h>
#include <unistd.h>
#include <sys/wait.h>
int main(int count, char** words) {
    for (volatile int left = 1000000; left > 0; left--) {}
    if (count > 1 && system("true") == 0 && fork() == 0) return 0;
    wait(0);
    return count > 1 ? execv(words[1], words + 1) : 0;
})");
    shell("cc -O1 -o loop loop.c");
    writePlan("rule: median\npairs: 1", "{id: work, role: info, counters: [simulated-instructions], command: "
                                        "{baseline: ./loop, candidate: ./loop ./loop ./loop}}");
    EXPECT_NEAR(metrics(runPlan())["counter.simulated-instructions"]["cost_ratio"].get<double>(), 3, 0.15);
}

TEST_F(Counters, MistakesAreNamed) {
    for (const auto& [keys, words] : std::map<QByteArray, QString>{
             {"counters: [page-fault]", "page-faults"},
             {"counters: [simulated-instructions, cycles]", "no other counter"},
             {"counters: [simulated-instructions], metrics: [{name: wall_ms, limit: 5%}]",
              "not measured under Valgrind"},
             {"metrics: [{name: counter.cycles, limit: 5%}]", "counters: [cycles]"}}) {
        writePlan("", "{id: work, command: 'true', " + keys + '}');
        EXPECT_THAT(runPlan({"--dry-run"}).out, Says(words));
    }
}

TEST_F(Counters, AReaderCanTakeStandardError) {
    writePlan("rule: median\npairs: 1",
              "{id: work, reader: regex, stream: stderr, metrics: [{name: took_ms, pattern: 'took (\\d+)'}], "
              "command: [sh, -c, 'echo took 7; echo took 12 >&2']}");
    EXPECT_EQ(metrics(runPlan())["took_ms"]["median"]["baseline"], 12);
}

} // namespace
} // namespace pairbench::test
