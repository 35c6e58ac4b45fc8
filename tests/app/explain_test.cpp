#include "tests/support/window_driver.h"
#include "views/results/flame_graph.h"

namespace pairbench::test {
namespace {

using testing::AllOf;
using testing::Not;

class Explaining : public Window {
protected:
    void runParser(const QByteArray& rounds, const QByteArray& passes) const {
        writePlan("rule: median\npairs: 1\narms: {baseline: {variables: {passes: 1}}, candidate: {variables: "
                  "{passes: " +
                      passes + "}}}",
                  "{id: work, role: info, command: ['" + builtProgram("planted-parser", true).toUtf8() +
                      "', " + rounds + ", '{passes}']}");
        ASSERT_EQ(runPlan().code, 0);
    }

    // Stand-ins for the two GPU profilers: each runs the workload, and passes on what that prints as its
    // summary.
    void runKernels(const QByteArray& workloadKeys = {}) {
        writeScript("tools/nsys", R"(case $1 in
profile) while [ "$1" != -o ]; do shift; done; stem=$2; shift 2; exec "$@" >"$stem.nsys-rep" ;;
stats) while [ "$1" != -o ]; do shift; done
    { echo 'Time (%),Total Time (ns),Instances,Name'; sed 's/^\([0-9]*\) \(.*\)/1.0,\1,6,"\2"/' "$3"; } >"$2_cuda_gpu_kern_sum.csv" ;;
esac)");
        writeScript("tools/rocprofv3", R"(while [ "$1" != -d ]; do shift; done; folder=$2; shift 5
{ echo '"Name","Calls","TotalDurationNs"'; "$@" | sed 's/^\([0-9]*\) \(.*\)/"\2",6,\1/'; } >"$folder/profile_1_kernel_stats.csv")");
        environment.insert("PATH", path("tools") + ':' + environment.value("PATH"));
        writeScript("kernels", R"sh(echo "$1" >>order
echo "$((5000000 + $(wc -l <order) % 3 * 9000)) softmax<b>"
if [ $1 = baseline ]; then echo 1000000 _Z9load_tilePfi; echo 100000 old_copy
else echo 2640000 _Z9load_tilePfi.kd; echo "460000 fill(float *, int)"; fi)sh");
        writePlan("rule: median\npairs: 1",
                  "{id: work, role: info, command: './kernels {arm}', " + workloadKeys + '}');
        ASSERT_EQ(runPlan().code, 0);
    }
};

TEST_F(Explaining, CallgrindNamesThePlantedFunctionAndLeavesTheVerdictAlone) {
    runParser("1", "21");
    const QString before = read(campaign() + "/runs.jsonl");
    const Json answer =
        pairbench({"explain", "latest", "--tool", "callgrind", "--pairs", "3", "--json"}).json();
    EXPECT_EQ(answer["unit"], "instructions");
    EXPECT_THAT(textOf(answer["rows"][0]["name"]), Says("planted::checksum"));
    EXPECT_NEAR(answer["rows"][0]["share"].get<double>(), 1, 0.01);
    EXPECT_EQ(answer["rows"][1]["stands_out"], false);
    EXPECT_GT(answer["rows"].size(), 30);
    EXPECT_THAT(shell("find store -name 'callgrind.out.*' | wc -l"), Says("6"));
    EXPECT_THAT(before, Says("work"));
    EXPECT_EQ(read(campaign() + "/runs.jsonl"), before);
}

TEST_F(Explaining, PerfNamesThePlantedFunction) {
    runParser("2", "3000");
    const Finished done = pairbench({"explain", "latest", "--tool", "perf", "--pairs", "3", "--json"});
    if (done.out.contains("perf may not record here"))
        GTEST_SKIP() << "this machine allows no sampling";
    EXPECT_THAT(textOf(done.json()["rows"][0]["name"]), Says("planted::checksum")) << done.out.toStdString();
}

TEST_F(Explaining, TimeThatIsSpentInWaitingIsCalledSo) {
    writePlan("pairs: 8\narms: {baseline: {variables: {wait: 0}}, candidate: {variables: {wait: 0.3}}}",
              "{id: work, command: 'sleep {wait}'}");
    ASSERT_EQ(runPlan().code, 1);
    EXPECT_THAT(pairbench({"explain", "latest", "--tool", "callgrind", "--pairs", "3"}).out,
                Says("spent in waiting"));
}

TEST_F(Explaining, CallgrindBlamesNoFunctionThatItCannotSeeOrMatch) {
    write("walk.c", R"(#include <stdlib.h>
int main(int count, char** words) {
    long size = 1 << 24, stride = atol(words[1]);
    volatile char* pages = malloc(size * 16);
    for (long at = 0; at < 50000; at++) pages[at * stride] = 1;
})");
    shell("cc -O1 -o walk walk.c && cc -O1 -s -o stripped walk.c");
    const auto answerFor = [&](const QByteArray& keys, const QByteArray& candidate) {
        writePlan(keys,
                  "{id: work, role: info, command: {baseline: ./walk 0001, candidate: " + candidate + "}}");
        runPlan();
        return pairbench({"explain", "latest", "--tool", "callgrind", "--pairs", "3", "--json"})
            .json()["answer"];
    };
    EXPECT_THAT(answerFor("pairs: 12", "./walk 4096"),
                testing::AnyOf("stalls", "waiting")); // as other load would have it
    EXPECT_NE(answerFor("rule: median\npairs: 1", "./stripped 0001"), "function");
}

TEST_F(Explaining, KernelsComeDemangledWithNewAndVanishedOnesMarked) {
    runKernels();
    for (const char* tool : {"nsys", "rocprofv3"}) {
        write("order", "");
        const Finished done = pairbench({"explain", "latest", "--tool", tool});
        EXPECT_THAT(done.out.section('\n', 0, 0),
                    AllOf(Says("82% of the extra 2.00 ms"), Says("load_tile(float*, int)")))
            << done.err.toStdString();
        EXPECT_THAT(done.out.toStdString(), AllOf(testing::ContainsRegex("fill[^\n]*new"),
                                                  testing::ContainsRegex("old_copy[^\n]*vanished"),
                                                  testing::ContainsRegex("softmax[^\n]*noise")));
        EXPECT_THAT(read("order").simplified(), Says("baseline candidate candidate baseline baseline"));
    }
}

TEST_F(Explaining, TheAnswerIsInReportsAndTravelsInBundles) {
    runKernels();
    ASSERT_EQ(pairbench({"explain", "latest", "--tool", "nsys"}).code, 0);
    EXPECT_THAT(pairbench({"export", "latest", "--format", "md"}).out,
                AllOf(Says("of the extra"), Says("old_copy")));
    ASSERT_EQ(pairbench({"export", "latest", "-o", "all.zip"}).code, 0);
    environment.insert("PAIRBENCH_STORE", path("other"));
    ASSERT_EQ(pairbench({"import", "all.zip"}).code, 0);
    EXPECT_THAT(pairbench({"export", "latest", "--format", "html"}).out,
                AllOf(Says("class=\"flame\""), Says("softmax&lt;b&gt;"), Not(Says("softmax<b>"))));
    write("order", "");
    const auto asking = start({"explain", "latest", "--tool", "nsys"}); // its commands came from elsewhere
    asking->closeWriteChannel();
    EXPECT_EQ(finish(*asking).code, 2);
    EXPECT_EQ(read("order"), "");
}

TEST_F(Explaining, WhatStandsInTheWayIsNamed) {
    runKernels();
    EXPECT_THAT(pairbench({"explain", "latest", "--tool", "calgrind"}).err, Says("callgrind"));
    EXPECT_THAT(pairbench({"explain", "latest", "--only", "other"}).err, Says("no measured pair"));
    writeScript("tools/perf", "echo Access is limited >&2; exit 255");
    EXPECT_THAT(pairbench({"explain", "latest", "--tool", "perf"}).err, Says("perf_event_paranoid"));
    writeScript("kernels", "echo 1 changed");
    const Finished changed = pairbench({"explain", "latest", "--tool", "nsys"});
    EXPECT_EQ(changed.code, 2);
    EXPECT_THAT(changed.err, Says("kernels"));
}

TEST_F(Explaining, KernelsTooManyAndTooSmallToListAreNotCalledNone) {
    runKernels();
    writeScript("kernels", "seq -f '1000 kernel%g' ${COUNT:-1}");
    ASSERT_EQ(runPlan().code, 0);
    environment.insert("COUNT", "20000");
    EXPECT_EQ(pairbench({"explain", "latest", "--tool", "nsys", "--pairs", "3", "--json"}).json()["answer"],
              "nothing");
    environment.insert("COUNT", "0");
    EXPECT_THAT(pairbench({"explain", "latest", "--tool", "nsys", "--pairs", "3"}).err,
                Says("saw no kernel"));
}

TEST_F(Explaining, ARawProfileTooLargeToSearchForSecretsIsNotKept) {
    runKernels();
    writeScript("tools/nsys", read("tools/nsys").toUtf8() + "\ntruncate -s 2G \"$3\"");
    EXPECT_THAT(pairbench({"explain", "latest", "--tool", "nsys", "--pairs", "3"}).out,
                Says("were not kept"));
    EXPECT_THAT(shell("find store -name '*_sum.csv' | wc -l; find store -size +1M | wc -l").simplified(),
                "6 0");
}

TEST_F(Explaining, ABuildThatASetupStepReplacedIsNotExplained) {
    runKernels();
    const QString original = read("kernels");
    for (const bool isThePlans : {true, false}) {
        const QByteArray setup = "setup: install kernels built";
        writeScript("kernels", original.toUtf8());
        writePlan("rule: median\npairs: 1\n" + (isThePlans ? setup : ""),
                  "{id: work, role: info, command: './built {arm}', " + (isThePlans ? "" : setup) + '}');
        ASSERT_EQ(runPlan().code, 0);
        EXPECT_EQ(pairbench({"explain", "latest", "--tool", "nsys", "--pairs", "3"}).code, 0);
        writeScript("kernels", "echo 1 changed");
        const Finished changed = pairbench({"explain", "latest", "--tool", "nsys", "--pairs", "3"});
        EXPECT_EQ(changed.code, 4);
        EXPECT_THAT(changed.err, Says("changed after the campaign started"));
    }
}

TEST_F(Explaining, TheWhyTabProfilesZoomsAndSearches) {
    runKernels();
    show();
    window->openPath(path(campaign()));
    ASSERT_TRUE(eventually([&] { return isEnabled("explain"); }));
    find<QComboBox>("profiler").setCurrentText("nsys");
    runToEnd("explain");
    ASSERT_TRUE(comesToSay("82% of the extra"));
    EXPECT_EQ(column(0, "whyRows"), "load_tile(float*, int)|fill(float *, int)|old_copy|softmax<b>");
    type("findFunction", "copy");
    EXPECT_EQ(column(0, "whyRows"), "old_copy");
    auto& flame = *window->findChild<FlameGraph*>();
    FlameFrame first;
    first.depth = 1;
    first.width = 0.03;
    const QRectF narrow = flame.placeOf(first);
    QTest::mouseClick(&flame, Qt::LeftButton, {}, narrow.center().toPoint());
    EXPECT_GT(flame.placeOf(first).width(), 10 * narrow.width());
}

} // namespace
} // namespace pairbench::test
