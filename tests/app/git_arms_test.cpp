#include "model/archive/verification.h"
#include "model/evidence/manifest_check.h"
#include "model/evidence/source_tree.h"
#include "tests/support/git_project.h"

#include <QComboBox>
#include <QFile>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <Qt>

namespace pairbench::test {

namespace {

class GitArms : public GitProject {
protected:
    static double ratioOf(const Finished& run) {
        EXPECT_LE(run.code, 1) << run.err.toStdString();
        return run.json()["workloads"]["work"]["metrics"][0]["cost_ratio"];
    }
};

TEST_F(GitArms, BuildsUncommittedEditsAndLeavesTheCheckoutAlone) {
    const QString head = commit("10");
    write("repo/new é.h", "#define COST 12\r\n");
    write("repo/cost.c", "#include \"new é.h\"\ndouble cost(void) { return COST; }\n");
    write("repo/count", "staged");
    git({"add", "count"});
    writeGitPlan();
    const auto before = checkout();

    const Finished run = runPlan();
    EXPECT_NEAR(ratioOf(run), 1.2, 0.01);
    EXPECT_EQ(checkout(), before);
    const Json candidate = run.json()["builds"]["candidate"];
    EXPECT_EQ(candidate["commit"], Json(head));
    EXPECT_EQ(candidate["identity"]["source_tree_sha256"],
              Json(readSourceTree(path("repo"), Environment::inherited())->sha256()));
    EXPECT_THAT(read(campaign() + "/_builds/candidate.patch"), Says("+#define COST 12"));
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

TEST_F(GitArms, ReusesABuildUntilItsSourceCommandOrToolchainChanges) {
    commit("10");
    commit("11");
    writeGitPlan();
    EXPECT_NEAR(ratioOf(runPlan({"--baseline", "HEAD~", "--candidate", "HEAD"})), 1.1, 0.01);
    const Finished again = runPlan({"--baseline", "HEAD", "--candidate", "HEAD~"});
    EXPECT_NEAR(ratioOf(again), 1 / 1.1, 0.01);
    EXPECT_EQ(builds(), 2);
    EXPECT_GE(journal().size(), 6);

    EXPECT_NEAR(ratioOf(runPlan()), 1, 0.01); // a clean working tree is its commit
    EXPECT_EQ(builds(), 2);
    replaceFile(textAt(again.json()["builds"]["baseline"], "build_dir") + "/out/libcost.so", "overwritten")
        .value();
    EXPECT_NEAR(ratioOf(runPlan()), 1, 0.01);
    EXPECT_EQ(builds(), 3);

    environment.insert("CFLAGS", "-O3");
    runPlan();
    EXPECT_EQ(builds(), 4);
    for (const char* version : {"1", "2"}) {
        write("version", version);
        writeGitPlan(R"(build: {command: ./build.sh, toolchain: [cat, "{plan_dir}/version"]})");
        runPlan();
    }
    EXPECT_EQ(builds(), 6);

    EXPECT_EQ(pairbench({"builds", "--json"}).json()["builds"].size(), 5);
    EXPECT_EQ(pairbench({"builds", "--clear", "--json"}).json()["builds"].size(), 0);
}

TEST_F(GitArms, TheCacheKeepsToItsLimitButSparesBuildsInUse) {
    for (const char* cost : {"10", "11", "12"})
        commit(cost);
    writeGitPlan("build: {command: ./build.sh, keep: [out]}");
    pairbench({"builds", "--limit", "0"});
    EXPECT_NEAR(ratioOf(runPlan({"--baseline", "HEAD~2"})), 1.2, 0.01);
    const Finished run = runPlan({"--baseline", "HEAD~"});
    EXPECT_EQ(pairbench({"builds", "--json"}).json()["builds"].size(), 2);
    EXPECT_EQ(filesIn(textAt(run.json()["builds"]["baseline"], "build_dir")),
              QStringList({"out/bench", "out/libcost.so"}));
}

TEST_F(GitArms, TheBaselineMayBeTheMergeBase) {
    const QString fork = commit("10");
    commit("5");
    git({"checkout", "--quiet", "-b", "topic", fork});
    commit("11");
    writeGitPlan();
    for (const char* spelling : {"merge-base", "merge-base:main", "main...topic"})
        EXPECT_EQ(runPlan({"--baseline", spelling}).json()["builds"]["baseline"]["commit"], Json(fork))
            << spelling;
}

TEST_F(GitArms, SubmodulesComeAtTheirRecordedCommitOrWithTheirEdits) {
    write("inner/value.h", "10");
    git({"init", "--quiet"}, "inner");
    git({"add", "."}, "inner");
    git({"commit", "--quiet", "-m", "First"}, "inner");
    git({"submodule", "add", "--quiet", path("inner"), "sub dir"});
    commit("\n#include \"sub dir/value.h\"\n");
    QDir(path("inner")).removeRecursively();
    write("repo/sub dir/value.h", "13");
    writeGitPlan();
    const auto before = checkout();
    EXPECT_NEAR(ratioOf(runPlan()), 1.3, 0.01);
    EXPECT_EQ(checkout(), before);

    git({"rm", "--quiet", "--force", "sub dir"});
    commit("20");
    pairbench({"builds", "--clear"});
    EXPECT_NEAR(ratioOf(runPlan({"--baseline", "HEAD~"})), 2, 0.02);
}

TEST_F(GitArms, APartialCloneIsFetchedOrRefused) {
    commit("10");
    commit("15");
    git({"config", "uploadpack.allowFilter", "true"});
    QDir().rename(path("repo"), path("origin"));
    git({"clone", "--quiet", "--filter=blob:none", "file://" + path("origin"), "repo"}, {});
    writeGitPlan();
    const auto before = checkout();
    EXPECT_NEAR(ratioOf(runPlan({"--baseline", "HEAD~"})), 1.5, 0.02);
    EXPECT_EQ(checkout(), before);

    pairbench({"builds", "--clear"});
    git({"remote", "remove", "origin"});
    writeGitPlan("build: {command: 'true'}");
    EXPECT_THAT(runPlan({"--baseline", "HEAD~"}).err, Says("could not be built"));
}

TEST_F(GitArms, TheWorkingTreeHasEditsThatGitIsToldToOverlook) {
    commit("10");
    writeGitPlan();
    for (const char* option : {"--assume-unchanged", "--skip-worktree"}) {
        git({"update-index", option, "cost.c"});
        setCost("15");
        EXPECT_NEAR(ratioOf(runPlan()), 1.5, 0.02) << option;
    }
}

TEST_F(GitArms, WhatTheCommandReadsOutsideTheTreeCountsAndWhatItWritesDoesNot) {
    commit("10");
    write("harness/step.sh", ": $MODE");
    write("builds.txt", {});
    writeGitPlan(
        R"yaml(build: {command: [sh, -c, '(. "{plan_dir}/harness/step.sh";: $LEVEL "{plan_dir}/builds.txt")&&./build.sh']})yaml");
    const auto buildsAfterRun = [&] {
        ratioOf(runPlan());
        return builds();
    };
    EXPECT_EQ(buildsAfterRun(), 1);
    EXPECT_EQ(buildsAfterRun(), 1);
    write("harness/step.sh", ": edited");
    EXPECT_EQ(buildsAfterRun(), 2);
    environment.insert("LEVEL", "3");
    EXPECT_EQ(buildsAfterRun(), 3);

    writeGitPlan(R"(build: {command: [rm, -rf, "{build_dir}"]})");
    EXPECT_THAT(runPlan().err, Says("its tree is gone"));
}

TEST_F(GitArms, WhatARunLeavesInItsTreeNeverReachesALaterCampaign) {
    commit("10");
    writeGitPlan(
        "pairs: 1",
        R"(cwd: "{build_dir}", prepare: [sh, -c, '[ {arm} = candidate ] || { [ ! -e tuned ] && grep -q 1 count && : >tuned && eval "$ALSO"; }'])");
    for (const auto& [also, expected] : {std::pair{"", 1}, {"echo 2 >count", 1}, {"", 2}}) {
        environment.insert("ALSO", also);
        EXPECT_EQ(runPlan().code, 3);
        EXPECT_EQ(builds(), expected);
    }
}

TEST_F(GitArms, AStoreInsideTheCheckoutIsNoEdit) {
    commit("10");
    writeGitPlan();
    for (int time = 0; time < 2; ++time)
        EXPECT_EQ(runPlan({"--store", "repo/results"}).json()["builds"]["candidate"]["patch_sha256"], Json());
}

TEST_F(GitArms, RefusesBeforeRunningAndShowsTheBuildsLog) {
    commit("10");
    writeGitPlan();
    EXPECT_THAT(runPlan({"--baseline=--output=x"}).err, Says("has no revision"));
    EXPECT_EQ(runPlan({"--dry-run"}).code, 0);
    EXPECT_EQ(builds(), 0);

    setCost("undeclared_name");
    const Finished broken = runPlan();
    EXPECT_EQ(broken.code, 2);
    EXPECT_THAT(textAt(broken.json()["problems"][0], "log"), Says("undeclared_name"));
    EXPECT_THAT(broken.err, Says("undeclared_name"));

    setCost("11");
    writeGitPlan("build: {command: ./build.sh, keep: [out/typo]}");
    EXPECT_THAT(runPlan().err, Says("out/typo"));
    EXPECT_EQ(pairbench({"list", "--json"}).json(), Json::array());
}

TEST_F(GitArms, ASavedBuildMustLoadItsOwnLibraries) {
    commit("10");
    setCost("20");
    writeGitPlan();
    const Finished run = runPlan();
    EXPECT_NEAR(ratioOf(run), 2, 0.02);
    environment.insert("LD_LIBRARY_PATH", textAt(run.json()["builds"]["candidate"], "build_dir") + "/out");
    const Finished shadowed = runPlan();
    EXPECT_EQ(shadowed.code, 2);
    EXPECT_THAT(shadowed.err, Says("in place of its own"));
}

TEST_F(GitArms, AManifestsBuildFieldsFillThemselves) {
    const QString head = commit("10");
    Json entry{{"comparison_kind", "application"}};
    for (const QString& field : allNames<ComparisonField>().mid(0, 8))
        entry[field.toStdString()] = "stated";
    write("manifest.json", toJsonDocument({{"work", entry}}));
    writeGitPlan("manifest: manifest.json\npairs: 3\nwait_for_idle: true\nidle_percent: "
                 "100\nstranger_percent: 100000");
    EXPECT_THAT(runPlan().err, testing::AllOf(Says("quality_report"), testing::Not(Says("source_revision"))));
    EXPECT_EQ(builds(), 0);

    const QString qualifying = read("plan.yaml");
    writeGitPlan("pairs: 1");
    runPlan();
    write("plan.yaml", qualifying.toUtf8());
    const QString report =
        write("quality.json", toJsonDocument({{"passed", true},
                                              {"oracle_identity", "stated"},
                                              {"binary_sha256", journal().at(0)["binary_sha256"]}}));
    entry["baseline"] = entry["candidate"] = {{"quality_report", report},
                                              {"quality_report_sha256", sha256OfFile(report).value()}};
    write("manifest.json", toJsonDocument({{"work", entry}}));
    runPlan();
    const Json frozen = parseJson(read(campaign() + "/campaign.json").toUtf8()).value()["manifest"]["work"];
    EXPECT_EQ(frozen["baseline"]["source_revision"], Json(head));
    EXPECT_EQ(frozen["baseline"]["binary_sha256"], journal().at(0)["binary_sha256"]);
    for (const ManifestFault& fault : findManifestFaults(ManifestEntry(frozen)))
        EXPECT_THAT(fault.paths().toStdString(),
                    testing::Not(testing::ContainsRegex("source_|binary|compiler_sha|native|toolchain")));

    entry["baseline"]["source_revision"] = "other";
    write("manifest.json", toJsonDocument({{"work", entry}}));
    EXPECT_THAT(runPlan().err, Says("is not that of the build"));
}

TEST_F(GitArms, NothingBuildsWhileARunIsTimed) {
    commit("10");
    writeGitPlan();
    writeScript("timed", R"(: >waiting; until [ -e go ]; do sleep 0.05; done)");
    write("other.yaml", "device: cpu\nworkloads: [{id: timed, command: ./timed}]");
    const auto timed = start({"run", "other.yaml"});
    ASSERT_TRUE(eventually([&] { return QFile::exists(path("waiting")); }));
    const auto building = start({"run", "plan.yaml"});
    QByteArray said;
    ASSERT_TRUE(eventually(
        [&] { return (said += building->readAllStandardError()).contains("Waiting for the campaign"); }));
    EXPECT_EQ(builds(), 0);
    write("go", {});
    EXPECT_EQ(finish(*timed).code, 0);
    EXPECT_EQ(finish(*building).code, 0);
}

TEST_F(GitArms, ResumeKeepsToTheSourceThatItStartedWith) {
    commit("10");
    setCost("12");
    writeGitPlan("pairs: 5",
                 R"(prepare: [sh, -c, '[ {pair} != 2 ] || [ -e go ] || { : >waiting; sleep 600; }'])");
    const auto process = start({"run", "plan.yaml"});
    ASSERT_TRUE(eventually([&] { return QFile::exists(path("waiting")); }));
    process->kill();
    finish(*process);
    write("go", {});
    commit("30");
    pairbench({"builds", "--clear"});
    EXPECT_NEAR(ratioOf(pairbench({"resume", "latest", "--json"})), 1.2, 0.01);
}

TEST_F(GitArms, TheWindowPicksRevisionsFromListsAndShowsAFailedBuild) {
    const QString old = commit("10");
    commit("12");
    writeGitPlan();
    show();
    window->openPath(path("plan.yaml"));

    auto& baseline = find<QComboBox>("baseline.revision");
    ASSERT_TRUE(eventually([&] { return baseline.findData(old.left(12)) > 0; }));
    baseline.setCurrentIndex(baseline.findData(old.left(12)) - 1);
    QTest::keyClick(&baseline, Qt::Key_Down);
    runToEnd();
    EXPECT_TRUE(comesToSay("slower"));

    setCost("undeclared_name");
    window->openPath(path("plan.yaml"));
    runToEnd();
    EXPECT_TRUE(comesToSay("could not be built"));
    EXPECT_THAT(find<QPlainTextEdit>("liveLog").toPlainText(), Says("undeclared_name"));
}

} // namespace

} // namespace pairbench::test
