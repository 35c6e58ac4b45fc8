#include "tests/support/git_project.h"
#include "views/results/results_table.h"

#include <QComboBox>
#include <QTabWidget>

#include <csignal>

namespace pairbench::test {
namespace {

class NamedArmsInUse : public GitProject {
protected:
    // It prints its first argument as its time, and hangs in round 4 while the file `trap` exists.
    NamedArmsInUse() {
        writeScript("bench", R"sh(if [ $2 = 4 ] && [ -e trap ]; then touch trapped; sleep 600; fi
echo "{\"median_ms\": $1.0$(( ($2 * $2 * $1) % 7 ))}")sh");
    }

    void writeRanking() const {
        write("plan.yaml", "device: cpu\ngoal: best\narms: {matrix: {ms: [110, 100, 400]}}\n"
                           "workloads: [{id: w, command: './bench {ms} {pair}', reader: json}]");
    }
};

TEST_F(NamedArmsInUse, ARankingSurvivesAKillAndTravelsInABundle) {
    writeRanking();
    write("trap", {});
    const auto process = start({"run", "plan.yaml"});
    ASSERT_TRUE(eventually([&] { return QFile::exists(path("trapped")); }));
    ::kill(static_cast<pid_t>(process->processId()), SIGKILL);
    finish(*process);
    QFile::remove(path("trap"));

    const Finished resumed = pairbench({"resume", "latest", "--json"});
    ASSERT_EQ(resumed.code, 0) << resumed.err.toStdString();
    const Json metric = resumed.json()["workloads"]["w"]["metrics"][0];
    EXPECT_EQ(metric["best"], Json({"100"}));
    EXPECT_EQ(metric["ranking"][2]["runs"], 3); // dropped before the kill, and not taken up again
    EXPECT_EQ(pairbench({"export", "latest", "--output", "ranking.zip"}).code, 0);
    EXPECT_EQ(pairbench({"verify", "ranking.zip"}).code, 0);
    for (const char* format : {"md", "html", "junit"})
        EXPECT_THAT(pairbench({"export", "latest", "--format", format}).out,
                    Says("100 is best: 9.1% faster than 110"));
    EXPECT_THAT(pairbench({"export", "latest", "--format", "junit"}).out,
                Says("against the best: 4.0× slower"));
}

TEST_F(NamedArmsInUse, EachOfManyHasItsOwnHistory) {
    writeRanking();
    for (int campaign = 0; campaign < 2; ++campaign)
        ASSERT_EQ(runPlan({"--pairs", "1"}).code, 3);

    EXPECT_THAT(pairbench({"history", "w", "--filter", "· 400"}).out,
                testing::AllOf(Says("400.0 ms"), testing::Not(Says("median_ms · 110"))));
}

TEST_F(NamedArmsInUse, EachIsBuiltFromItsOwnRevision) {
    git({"tag", "v1", commit("30")});
    git({"tag", "v2", commit("10")});
    commit("20");
    writeGitPlan("goal: best\narms: {v1: {revision: v1}, v2: {revision: v2}, tip: {revision: main}}");
    const Finished run = runPlan();
    ASSERT_EQ(run.code, 0) << run.err.toStdString();
    EXPECT_EQ(run.json()["workloads"]["work"]["metrics"][0]["best"], Json({"v2"}));
    EXPECT_EQ(run.json()["builds"]["v1"]["commit"], git({"rev-parse", "v1"}).toStdString());
    EXPECT_EQ(builds(), 3);
    EXPECT_THAT(pairbench({"bisect", "plan.yaml", "--good", "v2", "--bad", "main"}).err, Says("at most two"));

    writeGitPlan("arms: {old: {}, new: {}}");
    EXPECT_THAT(pairbench({"bisect", "plan.yaml", "--good", "v2", "--bad", "main"}).out, Says("Change 3"));
}

TEST_F(NamedArmsInUse, TheFormsMakeARankingAndTheResultsShowIt) {
    writePlan({}, "{id: w, command: './bench {flags} {pair}', reader: json}");
    show();
    pressAndChoose("open", path("plan.yaml"));
    press("addArm");
    for (const auto& [arm, name, cost] : std::vector<std::array<QString, 3>>{
             {"baseline", "plain", "300"}, {"candidate", "fa", "100"}, {"arm3", "q8", "200"}}) {
        type(arm + ".name", name);
        QTest::keyClick(&find<QLineEdit>(arm + ".name"), Qt::Key_Return);
        type(name + ".variables.0.0", "flags");
        type(name + ".variables.0.1", '[' + cost + ']');
    }
    QTest::keyClick(&find<QComboBox>("goal"), Qt::Key_Down);
    press("save");
    EXPECT_THAT(read("plan.yaml"), testing::AllOf(Says("goal: best"), Says("[100]")));

    runToEnd();

    EXPECT_THAT(labels(), Says("fa is best: 3.0× faster than plain"));
    EXPECT_EQ(column(ResultColumn::Arm), "fa|q8|plain");
    EXPECT_EQ(column(ResultColumn::Verdict), "★ best|• beaten|• beaten");
}

} // namespace
} // namespace pairbench::test
