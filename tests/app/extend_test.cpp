#include "tests/support/git_project.h"

#include <QDialog>
#include <QFile>
#include <QSpinBox>

#include <csignal>

namespace pairbench::test {
namespace {

using testing::AllOf;
using testing::Not;

class Extend : public Window {
protected:
    // The case "near" takes about 25 pairs. While the file `trap` exists, pair 8 hangs.
    Extend() {
        writeScript("bench", R"sh(if [ $2 = 8 ] && [ -e trap ]; then touch trapped; exec sleep 600; fi
awk -v arm=$1 -v pair=$2 'BEGIN { new = arm == "candidate"
    printf "easy: %f\nnear: %f\nedge: %f\n", 10 + new * pair / 1000, 10 + new * 0.7 * sin(2.4 * pair), 10 + new * (0.3 + sin(2.4 * pair)) }' |
    grep -E "$(printf %s "$3" | sed 's/\$$/:/')")sh");
    }

    void plan(const QByteArray& keys, const QByteArray& entries = "{case: edge, role: info}") const {
        writePlan(keys, "{id: w, command: './bench {arm} {pair} {cases}', reader: regex, metrics: [" +
                            entries + ", {name: time, unit: ms, pattern: '(?<case>\\w+): (\\S+)'}]}");
    }
    Finished extend(const QStringList& flags = {}) const {
        return pairbench(QStringList{"extend", "latest", "--json"} + flags);
    }
    static Json caseOf(const Finished& run, const char* name) {
        for (const Json summary = run.json(); const Json& metric : summary["workloads"]["w"]["metrics"]) {
            if (metric["case"] == name)
                return metric;
        }
        return {};
    }
};

TEST_F(Extend, TheAdvisedCommandDecidesItEvenWhenKilledAndTheBundleVerifies) {
    plan("max_pairs: 6");
    const Finished first = runPlan();
    ASSERT_EQ(first.code, 3);
    const QString remedy = first.json()["workloads"]["w"]["reason_details"][0]["remedy"].get<QString>();
    const QStringList advised = remedy.section("pairbench ", 1).split(' ');
    ASSERT_EQ(advised.front(), "extend");
    EXPECT_EQ(readJsonFile(path(campaign() + "/campaign.json")).value()["format"], 1);

    write("trap", "");
    const std::unique_ptr<QProcess> process = start(advised);
    ASSERT_TRUE(eventually([&] { return QFile::exists(path("trapped")); }));
    ::kill(static_cast<pid_t>(process->processId()), SIGKILL);
    finish(*process);
    QFile::remove(path("trap"));
    const Finished resumed = pairbench({"resume", "latest", "--json"});
    EXPECT_EQ(resumed.code, 0) << resumed.err.toStdString();
    EXPECT_EQ(resumed.json()["campaign"], first.json()["campaign"]);
    EXPECT_EQ(caseOf(resumed, "easy"), caseOf(first, "easy"));
    EXPECT_GT(caseOf(resumed, "near")["pairs"], 10);
    EXPECT_THAT(resumed.out, Not(Says("risk_raised")));

    EXPECT_EQ(readJsonFile(path(campaign() + "/campaign.json")).value()["format"], 2);
    EXPECT_EQ(read("store/measurement-runs.jsonl").count('\n') + 1,
              read(campaign() + "/runs.jsonl").count('\n'));
    ASSERT_EQ(pairbench({"export", "latest", "-o", "b.zip"}).code, 0);
    for (const char* reference : {"latest", "b.zip"})
        EXPECT_EQ(pairbench({"verify", reference}).code, 0);

    const QString before = read(campaign() + "/runs.jsonl");
    EXPECT_THAT(extend().err, Says("none are added"));
    EXPECT_EQ(read(campaign() + "/runs.jsonl"), before);
}

TEST_F(Extend, AddsNoMoreThanAskedAndOnlyToTheChosenCases) {
    plan("max_pairs: 6", "{case: easy}");
    runPlan();
    const Finished run = extend({"--pairs", "3", "--case", "ed*"});
    EXPECT_EQ(run.code, 3);
    EXPECT_EQ(caseOf(run, "edge")["pairs"], 9);
    EXPECT_EQ(caseOf(run, "near")["pairs"], 6);
    EXPECT_EQ(caseOf(extend({"--pairs", "2"}), "near")["pairs"], 8);
    EXPECT_EQ(caseOf(extend({"--seconds", "0.000001"}), "near")["pairs"], 9);
    EXPECT_THAT(extend({"--case", "nothing"}).out, Says("no case matches"));
}

TEST_F(Extend, RefusesAChangedBuildAndLeavesTheCampaignAsItWas) {
    plan("max_pairs: 6");
    runPlan();
    shell("echo >> bench");
    const Finished refused = extend();
    EXPECT_EQ(refused.code, 2);
    EXPECT_THAT(refused.out, Says("changed after the campaign started"));
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
    plan("pairs: 3\nrule: median");
    runPlan();
    EXPECT_EQ(extend().code, 2);
}

TEST_F(Extend, AFixedCountSaysWhatItCostsAndKeepsWhatItDecided) {
    plan("pairs: 6");
    const Finished first = runPlan();
    const Finished run = extend();
    EXPECT_EQ(run.code, 0);
    EXPECT_THAT(run.err, Says("from 5% to 6%"));
    EXPECT_THAT(run.out, Says("risk_raised"));
    EXPECT_EQ(caseOf(run, "easy"), caseOf(first, "easy"));
}

TEST_F(Extend, WhenPairsCannotHelpItSaysWhatIsKnownAndAWhatIfStoresNothing) {
    plan("max_pairs: 20", "{case: near, role: info}");
    runPlan();
    EXPECT_THAT(pairbench({"show", "latest"}).out.simplified(),
                AllOf(Says("would pass a limit of 8%"), Not(Says("pairbench extend"))));
    const QString stored = read(campaign() + "/summary.json");
    const Json supposed = pairbench({"show", "latest", "--limit", "8%", "--json"}).json();
    EXPECT_EQ(supposed["verdict"], "accepted");
    EXPECT_EQ(supposed["what_if"]["limit"], 1.08);
    EXPECT_THAT(textOf(supposed["sentence"]), Says("chosen after the data"));
    EXPECT_EQ(read(campaign() + "/summary.json"), stored);
}

TEST_F(Extend, ACopyShowsItsCommandsFirst) {
    plan("max_pairs: 6");
    runPlan();
    shell("cp -r " + campaign() + " copy");
    const std::unique_ptr<QProcess> process = start({"extend", "copy"});
    process->closeWriteChannel();
    EXPECT_THAT(finish(*process).err, AllOf(Says("./bench"), Says("nothing was run")));
    EXPECT_EQ(pairbench({"extend", "copy", "--yes", "--pairs", "60"}).code, 0);
}

TEST_F(Extend, ASkippedWorkloadRunsAsPlannedWhenItIsCalledFor) {
    writePlan(
        "stop: first-failure\npairs: 7\ndefaults: {reader: regex, metrics: [{name: t, unit: ms, pattern: "
        "'easy: (\\S+)'}]}",
        "{id: a, command: './bench {arm} {pair} .', limit: -5%}, {id: b, command: './bench {arm} {pair} .'}");
    EXPECT_EQ(runPlan().json()["workloads"]["b"]["pairs"], 0);
    const Json later = extend({"--pairs", "2"}).json()["workloads"]["b"];
    EXPECT_EQ(later["pairs"], 7);
    EXPECT_EQ(later["verdict"], "accepted");
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

TEST_F(Extend, ASecretThatWasSetIsNeverReplacedByTheFiles) {
    writePlan("max_pairs: 3\nvariables: {db: 'postgres://u:filevalue123456@db/x'}",
              "{id: w, command: [sh, -c, 'echo $0 >>seen', '{db}']}");
    runPlan({"--set", "db=postgres://u:othervalue98765@db/x"});
    EXPECT_THAT(pairbench({"rerun", "latest"}).err, Says("URL_PASSWORD"));
    environment.insert("URL_PASSWORD", "othervalue98765");
    EXPECT_NE(pairbench({"rerun", "latest"}).code, 2);
    EXPECT_THAT(read("seen"), Not(Says("filevalue")));
}

TEST_F(Extend, FromTheWindow) {
    plan("max_pairs: 6");
    runPlan();
    show();
    window->openPath(path(campaign()));
    ASSERT_TRUE(eventually([&] { return isEnabled("extend"); }));
    type("whatIfLimit", "50%");
    QTest::keyClick(&find<QLineEdit>("whatIfLimit"), Qt::Key_Return);
    EXPECT_TRUE(comesToSay("chosen after the data? Accepted"));
    pressAndAnswer<QDialog>("extend", [](QDialog& dialog) { dialog.accept(); });
    ASSERT_TRUE(eventually([&] { return isIdle(); }));
    EXPECT_TRUE(comesToSay("It was extended"));
    EXPECT_THAT(labels(), AllOf(Says("Accepted"), Not(Says("chosen after"))));
    EXPECT_FALSE(isEnabled("extend"));
}

TEST_F(Sandbox, OverridesAreFrozenWithThePlanAndARerunRepeatsThem) {
    writeScript("bench", R"sh(echo "{\"median_ms\": $1.00$2$#}")sh");
    writePlan("variables: {flags: [], API_TOKEN: hunter2hunter2}\n"
              "arms: {baseline: {variables: {ms: 100}}, candidate: {variables: {ms: 100}}}",
              "{id: w, command: './bench {ms} {pair} {flags}', env: {T: '{API_TOKEN}'}, reader: json}");
    const Json first = runPlan({"--set", "candidate.ms=110", "--set", "flags=-a 'b c'", "--limit", "20%",
                                "--max-pairs", "9"})
                           .json();
    EXPECT_EQ(first["verdict"], "accepted");
    EXPECT_EQ(first["judged_before"], Json::array());
    EXPECT_EQ(journal().back()["command"].back(), "b c");

    const Json again = pairbench({"rerun", "latest", "--json"}).json();
    EXPECT_EQ(again["rerun_of"], first["campaign"]);
    EXPECT_EQ(again["workloads"]["w"]["metrics"][0], first["workloads"]["w"]["metrics"][0]);
    EXPECT_EQ(again["judged_before"][0]["verdict"], "accepted");
    EXPECT_THAT(pairbench({"export", "latest", "--format", "md"}).out, Says("judged before"));
    EXPECT_THAT(read(campaign() + "/campaign.json"), Not(Says("hunter2")));
    EXPECT_EQ(runPlan().json()["judged_before"], Json::array());
    EXPECT_EQ(runPlan().json()["judged_before"].size(), 1);

    EXPECT_THAT(runPlan({"--set", "flag=1"}).out, Says("has no variable"));
    EXPECT_THAT(runPlan({"--set", "ms=1"}).out, Says("baseline.ms"));
    EXPECT_THAT(runPlan({"--limit", "5"}).out, Says("ambiguous"));
    EXPECT_THAT(runPlan({"--pairs", "5", "--max-pairs", "9"}).out, Says("is fixed"));
}

TEST_F(GitProject, ABundleIsRerunInTheReviewersCheckoutOnceItsCommandsAreAgreed) {
    commit("10");
    setCost("12");
    writeGitPlan();
    const Json theirs = runPlan({"--store", "theirs"}).json();
    pairbench({"export", "latest", "--store", "theirs", "-o", "b.zip"});
    shell("mkdir mine && git clone -q repo mine/repo && rm -rf repo plan.yaml theirs");

    const QStringList words{"rerun", "b.zip", "--in", "mine", "--json"};
    const auto answer = [&](const QByteArray& line) {
        const std::unique_ptr<QProcess> process = start(words);
        process->write(line);
        process->closeWriteChannel();
        return finish(*process);
    };
    const Finished declined = answer({});
    EXPECT_EQ(declined.code, 2);
    EXPECT_THAT(declined.err, Says("./build.sh"));
    EXPECT_EQ(builds(), 2);
    const Finished agreed = answer("y\n");
    EXPECT_EQ(agreed.code, 1) << agreed.err.toStdString();
    EXPECT_EQ(agreed.json()["rerun_of"], theirs["campaign"]);
    EXPECT_NEAR(agreed.json()["workloads"]["work"]["metrics"][0]["cost_ratio"], 1.2, 0.01);
}

TEST_F(GitProject, AnOverlayGivesTheBaselineTheCandidatesBenchmark) {
    shell("mv repo/main.c repo/build.sh .");
    commit("10");
    shell("mv main.c build.sh repo");
    setCost("12");
    writeGitPlan("build: {command: ./build.sh, overlay: [main.c, build.sh]}");
    const auto before = checkout();
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 1) << run.err.toStdString();
    EXPECT_NEAR(run.json()["workloads"]["work"]["metrics"][0]["cost_ratio"], 1.2, 0.01);
    EXPECT_EQ(checkout(), before);
    EXPECT_THAT(pairbench({"show", "latest"}).out, Says("with files of the candidate"));
    writeGitPlan("build: {command: ./build.sh, overlay: [mian.c]}");
    EXPECT_THAT(runPlan().out, Says("has no file “mian.c”"));
}

} // namespace
} // namespace pairbench::test
