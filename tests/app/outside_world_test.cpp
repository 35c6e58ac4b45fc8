// What CI systems, schedulers, containers and newer tools do to a campaign.

#include "tests/support/git_project.h"

#include <csignal>

namespace pairbench::test {

namespace {

using OutsideWorld = GitProject;

TEST_F(OutsideWorld, BuildsSurviveACacheThatKeepsWholeSeconds) {
    commit("10");
    commit("20");
    writeGitPlan("arms: {baseline: {revision: HEAD~}, candidate: {revision: HEAD}}");
    ASSERT_EQ(runPlan().code, 1);
    shell("tar --format=gnu -cf cache.tar store && rm -rf store && tar -xf cache.tar");
    ASSERT_EQ(runPlan().code, 1);
    EXPECT_EQ(builds(), 2);

    shell("find store -name bench -exec touch -d @1700000000 {} +");
    ASSERT_EQ(runPlan().code, 1);
    EXPECT_EQ(builds(), 4);
}

// A git older than 2.45 passes over the variable.
TEST_F(OutsideWorld, ABuildSeesTheTagsWhateverTheFormatOfRefs) {
    commit("10");
    git({"tag", "--annotate", "--message=First", "v1"});
    environment.insert("GIT_DEFAULT_REF_FORMAT", "reftable");
    writeGitPlan(R"(build: {command: [sh, -c, './build.sh && git describe >>"$BUILD_COUNTER"']})");
    EXPECT_EQ(runPlan().code, 0);
    EXPECT_THAT(read("builds.txt"), Says("v1"));
}

TEST_F(OutsideWorld, ASubmoduleOutOfReachCanBeSkipped) {
    write("repo/.gitmodules",
          "[submodule \"docs\"]\npath = extra/docs\nurl = " + path("gone").toUtf8() + '\n');
    makeFolder(path("repo/extra/docs")).value();
    git({"update-index", "--add", "--cacheinfo", "160000," + QString(40, '2') + ",extra/docs"});
    commit("10");
    setCost("20");
    writeGitPlan();
    EXPECT_THAT(runPlan().err, Says("skip_submodules"));
    writeGitPlan("skip_submodules: [extra/]");
    EXPECT_EQ(runPlan().code, 1);
    writeGitPlan(); // the builds without it must not stand in
    EXPECT_EQ(runPlan().code, 2);
}

TEST_F(OutsideWorld, AnOutputWhoseNameIsNotUtf8IsNotPassedOver) {
    writePlan(
        "pairs: 3",
        R"yaml({id: w, command: [sh, -c, 'echo {arm} >"$0/output.$(printf "\351")"', "{output_dir}"]})yaml");
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 4);
    EXPECT_THAT(run.out, Says("is not UTF-8"));
}

TEST_F(OutsideWorld, AToolboxIsStartedOnceAndOutlivesTheRuns) {
    writeScript("toolbox",
                R"sh(kill -0 "$(tail -1 monitors)" 2>&- || { setsid sleep 600 >&- 2>&- & echo $! >>monitors; }
shift 4; exec "$@")sh");
    writePlan("pairs: 3", "{id: w, role: info, wrapper: ./toolbox run -c box --, command: 'true'}");
    EXPECT_EQ(runPlan().code, 0);
    const QStringList monitors = read("monitors").split('\n', Qt::SkipEmptyParts);
    ASSERT_EQ(monitors.size(), 1);
    EXPECT_EQ(::kill(monitors[0].toInt(), SIGKILL), 0);
}

TEST_F(OutsideWorld, ASuspendedRunIsRepeatedAndDoesNotTimeOut) {
    // The parent of a run is the launcher.
    writeScript(
        "bench",
        R"([ $1 != 1candidate ] || [ -e once ] || { : >once; kill -STOP $PPID; sleep 3; kill -CONT $PPID; }
echo '{"median_ms": 10.000}')");
    writePlan("pairs: 3\nrule: median\non_disturbed: record",
              "{id: w, command: './bench {pair}{arm}', reader: json, timeout_seconds: 2}");
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 0) << run.err.toStdString();
    EXPECT_EQ(journal()[2]["ending"], "suspended");
    EXPECT_EQ(journal().size(), 7);
    EXPECT_THAT(run.out, Says("the run was suspended"));
}

TEST_F(OutsideWorld, CtrlCEndsAWaitForAHostThatSaysNothing) {
    writeScript("bin/ssh", ": >called; exec sleep 600");
    environment.insert("PATH", path("bin") + ':' + environment.value("PATH"));
    writePlan({}, "{id: w, command: 'true'}");
    const auto process = start({"run", "plan.yaml", "--host", "rack"});
    ASSERT_TRUE(eventually([&] { return QFile::exists(path("called")); }));
    ::kill(static_cast<pid_t>(process->processId()), SIGINT);
    const Finished run = finish(*process);
    EXPECT_EQ(run.code, 130);
    EXPECT_THAT(run.err, Says("does not answer"));
}

} // namespace

} // namespace pairbench::test
