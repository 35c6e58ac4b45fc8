#include "tests/support/git_project.h"

#include <QFile>
#include <QTabWidget>

namespace pairbench::test {

namespace {

class Bisect : public GitProject {
protected:
    void makeHistory(int count, const std::function<QByteArray(int)>& costOf,
                     const QByteArray& workloadKeys = {}) {
        for (int number = 0; number < count; ++number)
            commits << commit(costOf(number));
        writeGitPlan({}, workloadKeys);
    }
    QStringList bisectWords() const {
        return {"bisect", "plan.yaml", "--json", "--good", commits.front(), "--bad", "main"};
    }
    Json bisected(int code = 0) const {
        const Finished run = pairbench(bisectWords());
        EXPECT_EQ(run.code, code) << run.err.toStdString();
        return run.json();
    }

    QStringList commits;
};

TEST_F(Bisect, FindsAndConfirmsTheCulprit) {
    makeHistory(32, [](int number) { return number < 19 ? "10" : "12"; });
    const auto before = checkout();
    const Json result = bisected();
    EXPECT_EQ(result["first_bad"], Json(commits[19]));
    EXPECT_EQ(result["range"], toJsonArray({commits[19]}));
    EXPECT_EQ(result["steps"].size(), 7);
    EXPECT_EQ(result["steps"].back()["baseline"], Json(commits[18]));
    EXPECT_NEAR(result["explains"], 1, 0.05);
    EXPECT_EQ(checkout(), before);
}

TEST_F(Bisect, StartsFromACampaignAndKeepsItsStepsOutOfTheList) {
    makeHistory(8, [](int number) { return number < 5 ? "10" : "12"; });
    const Json rejected = runPlan({"--baseline", commits.front(), "--candidate", "main"}).json();
    const Json result = pairbench({"bisect", "latest", "--json"}).json();
    EXPECT_EQ(result["first_bad"], Json(commits[5]));
    EXPECT_LT(result["explains_interval"][0], result["explains"]);
    EXPECT_GT(result["explains_interval"][1], result["explains"]);
    EXPECT_EQ(pairbench({"list", "--json"}).json().size(), 1);
    EXPECT_EQ(pairbench({"show", "latest", "--json"}).json()["campaign"], rejected["campaign"]);
    EXPECT_EQ(pairbench({"show", result["steps"][0]["campaign"].get<QString>()}).code, 0);
    EXPECT_THAT(pairbench({"bisect", "latest", "--find", "faster"}).err, Says("nothing to be faster"));

    show();
    window->openPath(rejected["campaign"].get<QString>());
    ASSERT_TRUE(eventually([&] { return isEnabled("bisectCampaign"); }));
    runToEnd("bisectCampaign");
    EXPECT_TRUE(comesToSay("The first slow commit is " + commits[5].left(10)));
}

TEST_F(Bisect, FindsAGainPastACommitThatDoesNotBuild) {
    makeHistory(8, [](int number) { return number == 3 ? "broken" : number < 6 ? "12" : "10"; });
    const Json result = pairbench(bisectWords() + QStringList{"--find", "faster"}).json();
    EXPECT_EQ(result["first_bad"], Json(commits[6]));
    EXPECT_NEAR(result["steps"][0]["cost_ratio"], 1 / 1.2, 0.01);
    EXPECT_NEAR(result["explains"], 1, 0.05);
}

TEST_F(Bisect, FollowsAChosenCaseOrMetric) {
    for (int number = 0; number < 8; ++number) {
        write("repo/out.txt",
              QString("Benchmark%1 9 %2 ns/op 0 allocs/op\nBenchmarkB 9 %3 ns/op %4 allocs/op\n")
                  .arg("A", number < 2 ? "100.00" : "300.00", number < 4 ? "100.00" : "150.00",
                       number < 6 ? "0" : "2")
                  .toUtf8());
        commits << commit("1");
    }
    writePlan("repository: repo", "{id: w, reader: go, command: 'cat {build_dir}/out.txt'}");
    const auto culprit = [&](const QStringList& flags) {
        return pairbench(bisectWords() + flags).json()["first_bad"];
    };
    EXPECT_EQ(culprit({}), Json(commits[2]));
    EXPECT_EQ(culprit({"--case", "*B"}), Json(commits[4]));
    EXPECT_EQ(culprit({"--metric", "allocs/op", "--max-pairs", "20"}), Json(commits[6]));
}

TEST_F(Bisect, ATimeoutCountsAsSlow) {
    makeHistory(32, [](int number) { return number < 19 ? "10" : "sleep(600)"; }, "timeout_seconds: 3");
    const Json result = bisected();
    EXPECT_EQ(result["first_bad"], Json(commits[19]));
    EXPECT_EQ(result["steps"].size(), 7);
}

TEST_F(Bisect, GivesARangeAroundCommitsThatDoNotBuildOrRun) {
    makeHistory(32, [](int number) {
        return number < 18 ? "10" : number == 18 ? "broken" : number == 19 ? "(_exit(1), 0)" : "12";
    });
    const Json result = bisected();
    EXPECT_EQ(result["first_bad"], Json());
    EXPECT_EQ(result["range"], toJsonArray(commits.mid(18, 3)));
}

TEST_F(Bisect, DeclinesEqualOrFasterEnds) {
    makeHistory(4, [](int) { return "10"; }, "role: primary");
    for (const char* cost : {"10", "8"}) {
        commit(cost);
        const Json result = bisected(3);
        EXPECT_EQ(result["result"], "declined");
        EXPECT_EQ(result["steps"].size(), 1);
    }
    EXPECT_EQ(pairbench({"bisect", "plan.yaml", "--good", "main", "--bad", "main~"}).code, 2);
}

TEST_F(Bisect, SaysWhenTheCulpritExplainsOnlyAPart) {
    makeHistory(8, [](int number) {
        return number < 2 ? "10" : number < 5 ? "10.5" : number < 7 ? "11.5" : "12";
    });
    const Json result = bisected();
    EXPECT_EQ(result["first_bad"], Json(commits[5]));
    EXPECT_NEAR(result["explains"], 0.5, 0.05);
}

TEST_F(Bisect, BlamesNoCommitForTheArmsOwnSettings) {
    makeHistory(4, [](int) { return "({ char* getenv(); getenv(\"NEW\") ? 12 : 10; })"; });
    writeGitPlan("arms: {baseline: {revision: main}, candidate: {revision: main, env: {NEW: 1}}}");
    ASSERT_EQ(runPlan().code, 1);
    EXPECT_EQ(bisected(3)["result"], "declined");
}

TEST_F(Bisect, AnEndThatCrashesIsAFailureAndNoAnswer) {
    makeHistory(3, [](int number) { return number < 2 ? "10" : "(_exit(1), 0)"; });
    EXPECT_THAT(textOf(bisected(4)), Says("exited with code 1"));
}

TEST_F(Bisect, StartsFromAGoodCommitOnASideBranch) {
    makeHistory(1, [](int) { return "20"; });
    git({"checkout", "--quiet", "-b", "topic"});
    const QString good = commit("10");
    git({"checkout", "--quiet", "main"});
    for (int time = 0; time < 6; ++time)
        git({"commit", "--quiet", "--allow-empty", "-m", "Still slow"});
    git({"merge", "--quiet", "--no-edit", "topic"});
    const QString culprit = commit("12");
    commits = {good};
    EXPECT_EQ(bisected()["first_bad"], Json(culprit));
}

TEST_F(Bisect, AnOldBuildIsNeverRemadeByANewRecipe) {
    commit("COST");
    for (const QByteArray cost : {"10", "10", "10", "13", "13", "13"}) {
        writeGitPlan("pairs: 3\nbuild: {command: [sh, -c, 'sed -i s/COST/" + cost +
                     "/ cost.c; ./build.sh']}");
        runPlan();
    }
    const QStringList question{"history", "work", "--build-or-machine"};
    EXPECT_THAT(pairbench(question).out, testing::AllOf(Says("It was the build."), Says("build command")));
    pairbench({"builds", "--clear"});
    EXPECT_THAT(pairbench(question).err, Says("cannot be made again"));
}

TEST_F(Bisect, FollowsAMergeIntoItsBranch) {
    makeHistory(3, [](int) { return "10"; });
    git({"checkout", "--quiet", "-b", "topic"});
    commit("10");
    const QString culprit = commit("12");
    commit("12");
    git({"checkout", "--quiet", "main"});
    git({"merge", "--quiet", "--no-ff", "--no-edit", "topic"});
    commit("12");
    EXPECT_EQ(bisected()["first_bad"], Json(culprit));
}

TEST_F(Bisect, GoesOnAfterAStopWithoutRepeatingAStep) {
    makeHistory(
        8, [](int number) { return number < 5 ? "10" : "12"; },
        R"(prepare: [sh, -c, '[ $(ls store/measurements | wc -l)-{pair} != 3-1 ] || [ -e go ] || { : >waiting; sleep 600; }'])");
    const auto process = start(bisectWords());
    ASSERT_TRUE(eventually([&] { return QFile::exists(path("waiting")); }));
    process->terminate();
    EXPECT_EQ(finish(*process).code, 130);

    write("go", {});
    const Json result = bisected();
    EXPECT_EQ(result["first_bad"], Json(commits[5]));
    EXPECT_EQ(shell("ls store/measurements | wc -l").toUInt(), result["steps"].size());
}

TEST_F(Bisect, TheWindowGoesFromAStepInHistoryToItsCommit) {
    makeHistory(8, [](int number) { return number < 5 ? "10" : "12"; });
    for (const int number : {0, 0, 1, 7, 7, 7})
        runPlan({"--baseline", commits[number], "--candidate", commits[number], "--pairs", "3"});
    show();
    click(listed("Trends", 2).at(0));
    ASSERT_TRUE(comesToSay("work became 20% slower"));
    runToEnd("buildOrMachine");
    EXPECT_TRUE(comesToSay("It was the build."));

    runToEnd("bisectStep");
    EXPECT_THAT(labels(), testing::AllOf(Says("Test, 20"), Says("cost.c")));
    EXPECT_TRUE(comesToSay("The first slow commit is " + commits[5].left(10)));
    EXPECT_THAT(column(1, "bisectSteps"), Says("search|confirmation"));
}

TEST_F(Bisect, FollowsABranchThatHasMergedMain) {
    makeHistory(1, [](int) { return "10"; });
    git({"checkout", "-qb", "topic"});
    commit("10");
    const QString culprit = commit("12");
    for (const char* name : {"first", "second"}) {
        commit("12");
        shell(QString("cd repo; git checkout -q main; touch %1; git add %1; git commit -qm %1; git checkout "
                      "-q topic; git merge -q --no-edit main")
                  .arg(name));
    }
    commit("12");
    const Finished run = pairbench({"bisect", "plan.yaml", "--json", "--good", "main", "--bad", "topic"});
    EXPECT_EQ(run.json()["first_bad"], Json(culprit)) << run.err.toStdString();
}

TEST_F(Bisect, StoresNoSecretOfACommitsSubject) {
    makeHistory(2, [](int number) { return number == 0 ? "10" : "20"; });
    git({"commit", "--quiet", "--amend", "--message", "Use redis://me:madeup77@h.invalid"});
    EXPECT_EQ(bisected()["result"], "found");
    EXPECT_EQ(shell("grep -rl madeup77 store/bisections store/measurements || true"), "");
}

TEST_F(Bisect, CallsNoUndecidedStepNotSlow) {
    commits << commit("10")
            << commit(R"(({ char* getenv(const char*); *getenv("PAIR") % 4 < 2 ? 14 : 7; }))");
    writeGitPlan("max_pairs: 6", R"(env: {PAIR: "{pair}"})");
    const Finished run = pairbench({"bisect", "plan.yaml", "--good", commits.front(), "--bad", "main"});
    EXPECT_THAT(run.out + run.err, testing::AllOf(Says("? undecided"), testing::Not(Says("not slow"))));
}

} // namespace

} // namespace pairbench::test
