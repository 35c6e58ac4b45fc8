#include "model/formats/json_file.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <memory>
#include <random>
#include <thread>

namespace pairbench::test {

namespace {

class Faults : public Sandbox {
protected:
    void writeQuickPlan(const QByteArray& pairs, const QByteArray& keys = {}) const {
        writePlan("pairs: " + pairs,
                  R"({id: work, reader: json, command: [echo, '{"median_ms": 10.000}'], )" + keys + '}');
    }

    void expectEachPairOnce(int pairs) const {
        const Json workload = pairbench({"show", "latest", "--json"}).json()["workloads"]["work"];
        EXPECT_EQ(workload["pairs"], pairs);
        EXPECT_EQ(workload["complete"], true);
        const Finished verified = pairbench({"verify", "latest"});
        EXPECT_EQ(verified.code, 0) << verified.err.toStdString();
    }

    /// Processes whose environment names this sandbox: all that descend from a pairbench of this test.
    QStringList survivors() const {
        QStringList found;
        for (const QString& pid : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
            if (readFile("/proc/" + pid + "/environ").value_or(QByteArray()).contains(path("store").toUtf8()))
                found << pid;
        }
        return found;
    }

    /// Runs a script with a small file system of its own on "disk", which pairbench is "$0" in.
    std::optional<Finished> withOwnDisk(const QString& script) {
        if (QProcess::execute("unshare", {"--map-root-user", "--mount", "true"}) != 0)
            return std::nullopt;
        makeFolder(path("disk")).value();
        wrapper = {"unshare",
                   "--map-root-user",
                   "--mount",
                   "sh",
                   "-c",
                   "mount -t tmpfs -o size=2m tmpfs disk || exit; export PAIRBENCH_STORE=disk/store; " +
                       script + "; cp -a disk/store store"};
        Finished run = pairbench({});
        wrapper.clear();
        return run;
    }

    /// A ranking of eight arms, each with a server. Pair 19 waits for the file "go".
    void writeWidePlan(const QByteArray& keys, const QByteArray& prepare = "'true'") const {
        writeScript(
            "client",
            R"sh([ $2 != 19 ] || [ -e go ] || sleep 600; echo "{\"median_ms\": 1$(((3 * $1 + $2 * $2 + $1 * $2) % 7))0.001}")sh");
        writePlan(
            "goal: best\narms: {matrix: {n: [1, 2, 3, 4, 5, 6, 7, 8]}}\n" + keys,
            "{id: work, reader: json, command: './client {n} {pair}', prepare: " + prepare +
                ", service: {command: [sh, -c, 'setsid sleep 600 & echo up; wait'], ready: {log: up}}}");
    }
    Json ranking() const {
        return pairbench({"show", "latest", "--json"}).json()["workloads"]["work"]["metrics"][0]["ranking"];
    }

    /// Starts `first` and then `later` again and again, and kills each at a moment of its own.
    void killRepeatedly(const QStringList& first, const QStringList& later,
                        const std::function<qint64()>& progress) const {
        std::mt19937 random(2);
        for (int kill = 0; kill < 12; ++kill) {
            const qint64 before = progress();
            const auto process = start(kill == 0 ? first : later);
            ASSERT_TRUE(eventually([&] {
                return progress() != before || process->state() == QProcess::NotRunning || kill % 4 == 3;
            }));
            std::this_thread::sleep_for(std::chrono::microseconds(random() % 60'000));
            process->kill();
            finish(*process);
            ASSERT_TRUE(eventually([&] { return survivors().isEmpty(); })) << "after kill " << kill;
        }
    }

    /// A campaign that `explain --tool nsys` can profile, with a stand-in that runs `work` in each profiled
    /// run.
    void prepareProfiles(const QByteArray& work) {
        writeScript("tools/nsys", R"(verb=$1; while [ "$1" != -o ]; do shift; done; stem=$2; shift 2
if [ $verb = profile ]; then echo >>profiled; )" +
                                      work + R"(; exec "$@" >"$stem.nsys-rep"; fi
{ echo 'Time (%),Total Time (ns),Instances,Name'; echo "1.0,$(cat "$1"),6,kernel"; } >"${stem}_cuda_gpu_kern_sum.csv")");
        environment.insert("PATH", path("tools") + ':' + environment.value("PATH"));
        writePlan(
            "pairs: 1\narms: {baseline: {variables: {ns: 1000000}}, candidate: {variables: {ns: 3000000}}}",
            "{id: work, role: info, command: 'echo {ns}'}");
    }
};

TEST_F(Faults, AHundredKillsLoseNoPairAndLeaveNoProcess) {
    // The last pair waits, so that the campaign cannot end early; each run leaves a daemon behind.
    writeScript(
        "bench",
        R"sh((setsid sleep 600 &); [ "$1" != 199 ] || [ -e go ] || sleep 600; sleep 0.02; echo '{"median_ms": 10.000}')sh");
    writePlan("pairs: 200", "{id: work, reader: json, command: './bench {pair}'}");
    std::mt19937 random(1);
    QString kept;
    std::unique_ptr<QProcess> process = start({"run", "plan.yaml"});
    ASSERT_TRUE(eventually([&] { return QFile::exists(path(campaign() + "/campaign.json")); }));
    for (int kill = 0; kill < 100; ++kill) {
        // A fifth come while it starts up, the others among its runs.
        const auto summary = stampOf(path(campaign() + "/summary.json"));
        if (kill % 5 != 0)
            ASSERT_TRUE(eventually([&] {
                return stampOf(path(campaign() + "/summary.json")) != summary ||
                       QFileInfo(path(campaign() + "/runs.jsonl")).size() > kept.toUtf8().size() || kill == 0;
            }));
        std::this_thread::sleep_for(
            std::chrono::microseconds(random() % (kill % 5 == 0 ? 100'000 : 280'000)));
        process->kill();
        finish(*process);
        ASSERT_TRUE(eventually([&] { return survivors().isEmpty(); })) << "after kill " << kill;
        const QString journal = read(campaign() + "/runs.jsonl");
        ASSERT_TRUE(journal.startsWith(kept)) << "after kill " << kill;
        kept = journal.left(journal.lastIndexOf('\n') + 1);
        QFile::remove(path(campaign() + "/summary.json"));
        if (kill == 99)
            write("go", {});
        process = start({"resume", "latest"});
    }
    EXPECT_EQ(finish(*process).code, 0);
    expectEachPairOnce(200);

    std::map<std::pair<int, int>, int> validRuns; // by pair and attempt
    for (const Json& run : journal())
        validRuns[{run["pair"], run["attempt"]}] += run["exit_code"] == 0 ? 1 : 0;
    EXPECT_EQ(std::ranges::count_if(validRuns, [](const auto& attempt) { return attempt.second == 2; }), 200);
    EXPECT_GT(validRuns.size(), 200); // some kills did fall in mid-pair
}

TEST_F(Faults, ADiskThatFillsUpLosesNothing) {
    writeQuickPlan("6",
                   "prepare: [sh, -c, '[ {pair} != 3 ] || [ -e filled ] || { : >filled; head -c 9M /dev/zero "
                   ">disk/ballast 2>&-; true; }']");
    const auto run = withOwnDisk(
        R"("$0" run plan.yaml; echo "first $?"; rm disk/ballast; "$0" resume latest; echo "second $?")");
    if (!run)
        GTEST_SKIP() << "this user cannot mount a file system";
    EXPECT_THAT(run->out, testing::AllOf(Says("first 4"), Says("second 0")));
    EXPECT_THAT(run->err, Says("No space left"));
    expectEachPairOnce(6);
}

TEST_F(Faults, AFullScratchFolderIsNoFaultOfTheWorkload) {
    writeQuickPlan("6",
                   "prepare: [sh, -c, '[ {pair} != 3 ] || [ -e filled ] || { : >filled; head -c 9M /dev/zero "
                   ">$0/big; }', '{scratch_dir}']");
    const auto run =
        withOwnDisk(R"("$0" run plan.yaml; echo "first $?"; "$0" resume latest; echo "second $?")");
    if (!run)
        GTEST_SKIP() << "this user cannot mount a file system";
    EXPECT_THAT(run->out, testing::AllOf(Says("first 4"), Says("second 0")));
    expectEachPairOnce(6);
}

TEST_F(Faults, KillsChangeNoRankingOfServersNorItsExtension) {
    writeWidePlan("min_pairs: 10\nmax_pairs: 10");
    write("go", {});
    runPlan();
    pairbench({"extend", "latest", "--pairs", "10"});
    const Json undisturbed = ranking();
    ASSERT_EQ(undisturbed.size(), 8);

    const QString earlier = campaign();
    const auto journalBytes = [&] {
        return campaign() == earlier ? 0 : QFileInfo(path(campaign() + "/runs.jsonl")).size();
    };
    killRepeatedly({"run", "plan.yaml"}, {"resume", "latest"}, journalBytes);
    pairbench({"resume", "latest"});
    QFile::remove(path("go"));
    killRepeatedly({"extend", "latest", "--pairs", "10"}, {"resume", "latest"}, journalBytes);
    write("go", {});
    pairbench({"resume", "latest"});
    EXPECT_EQ(ranking(), undisturbed);
    expectEachPairOnce(20);
}

TEST_F(Faults, AFullDiskLosesNothingOfARankingOfServersNorOfItsExtension) {
    writeWidePlan("min_pairs: 3\nmax_pairs: 3",
                  "[sh, -c, 'case {pair}{n} in 15|45) [ -e {pair} ] || { : "
                  ">{pair}; head -c 9M /dev/zero >disk/ballast 2>&-; }; esac; true']");
    const auto run =
        withOwnDisk(R"(mount -o remount,size=8m disk; "$0" run plan.yaml; echo "run $?"; rm disk/ballast
"$0" resume latest; "$0" extend latest --pairs 3; echo "extend $?"; rm disk/ballast; "$0" resume latest)");
    if (!run)
        GTEST_SKIP() << "this user cannot mount a file system";
    EXPECT_THAT(run->out, testing::AllOf(Says("run 4"), Says("extend 4")));
    EXPECT_THAT(survivors(), testing::IsEmpty());
    expectEachPairOnce(6);
}

TEST_F(Faults, KilledProfilingLeavesTheCampaignWholeAndNothingBehind) {
    prepareProfiles("(setsid sleep 600 &); [ -e go ] || [ $(($(wc -l <profiled) % 3)) != 0 ] || sleep 600");
    ASSERT_EQ(runPlan().code, 0);
    const QStringList explain{"explain", "latest", "--tool", "nsys", "--pairs", "4", "--json"};
    killRepeatedly(explain, explain, [&] { return QFileInfo(path("profiled")).size(); });
    expectEachPairOnce(1);
    EXPECT_THAT(pairbench({"export", "latest", "--format", "md"}).out, testing::Not(Says("kernel")));
    write("go", {});
    EXPECT_EQ(pairbench(explain).json()["rows"][0]["name"], "kernel");
    EXPECT_EQ(shell("find store -name '*.nsys-rep' | wc -l").trimmed(), "8");
    expectEachPairOnce(1);
}

TEST_F(Faults, ProfilesThatFillTheDiskGiveNoAnswerAndAreRemoved) {
    prepareProfiles(R"([ -e go ] || [ $(wc -l <profiled) != 3 ] || head -c 9M /dev/zero >"$stem.raw")");
    const auto run =
        withOwnDisk(R"("$0" run plan.yaml; "$0" explain latest --tool nsys; echo "first $?"; : >go
"$0" explain latest --tool nsys; echo "second $?")");
    if (!run)
        GTEST_SKIP() << "this user cannot mount a file system";
    EXPECT_THAT(run->out, testing::AllOf(testing::Not(Says("first 0")), Says("second 0"), Says("kernel")));
    EXPECT_THAT(run->err, Says("No space left"));
    expectEachPairOnce(1);
}

TEST_F(Faults, AStoreThatTurnsReadOnlyLosesNothingAndCanStillBeRead) {
    writeQuickPlan("6", "prepare: [sh, -c, '[ {pair} != 3 ] || [ -e locked ] || { : >locked; mount --bind -o "
                        "ro disk disk; }']");
    const auto run = withOwnDisk(
        R"("$0" run plan.yaml; echo "first $?"; "$0" list; "$0" run plan.yaml; echo "new $?"; umount disk; "$0" resume latest; echo "second $?")");
    if (!run)
        GTEST_SKIP() << "this user cannot mount a file system";
    EXPECT_THAT(run->out,
                testing::AllOf(Says("first 4"), Says("interrupted"), Says("new 2"), Says("second 0")));
    EXPECT_THAT(run->err, Says("Read-only"));
    expectEachPairOnce(6);
}

TEST_F(Faults, NoDamagedFileHidesAnotherCampaignOrIsChanged) {
    writeQuickPlan("5");
    runPlan();
    const QString victim = campaign();
    runPlan();
    for (const QString name :
         {"campaign.json", "runs.jsonl", "summary.json", "metrics.csv", "checksums.sha256", "notes.json"}) {
        const QByteArray whole = read(victim + '/' + name).toUtf8();
        for (const QByteArray& damaged :
             {whole.left(whole.size() / 2), QByteArray(whole.size(), '\0'), QByteArray("[1]\n") + whole,
              QByteArray(whole).replace(": 1", ": 9")}) {
            write(victim + '/' + name, damaged);
            const Json listed = pairbench({"list", "--json"}).json();
            ASSERT_EQ(listed.size(), 2) << name.toStdString();
            EXPECT_EQ(listed[0]["state"], "finished");
            EXPECT_THAT(pairbench({"export", path(victim), "--format", "html"}).code, testing::AnyOf(0, 2));
            EXPECT_EQ(readFile(path(victim + '/' + name)), damaged);
        }
        write(victim + '/' + name, whole);
    }
    EXPECT_EQ(pairbench({"history", "work", "--json"}).json()["series"][0]["points"].size(), 2);
}

TEST_F(Faults, ACampaignOfANewerFormatIsNamedAndLeftAlone) {
    writeQuickPlan("5");
    runPlan();
    const QByteArray newer =
        read(campaign() + "/campaign.json").toUtf8().replace("\"format\": 1", "\"format\": 99");
    write(campaign() + "/campaign.json", newer);
    for (const char* command : {"show", "resume", "export", "verify"})
        EXPECT_THAT(pairbench({command, "latest"}).err, Says("newer Pairbench")) << command;
    EXPECT_THAT(textAt(pairbench({"list", "--json"}).json()[0], "problem"), Says("newer Pairbench"));
    EXPECT_EQ(read(campaign() + "/campaign.json").toUtf8(), newer);
}

TEST_F(Faults, TwoCampaignsShareAStore) {
    writeQuickPlan(
        "60", R"(prepare: [sh, -c, 'until [ $(ls store/measurements | wc -l) = 2 ]; do sleep 0.01; done'])");
    const auto first = start({"run", "plan.yaml"});
    const auto second = start({"run", "plan.yaml"});
    for (int time = 0; time < 5; ++time)
        EXPECT_EQ(pairbench({"list"}).code, 0);
    EXPECT_EQ(finish(*first).code, 0);
    EXPECT_EQ(finish(*second).code, 0);
    for (const Json& entry : pairbench({"list", "--json"}).json()) {
        EXPECT_EQ(entry["state"], "finished");
        EXPECT_EQ(pairbench({"verify", textAt(entry, "campaign")}).code, 0);
    }
    EXPECT_EQ(loadRecords(path("store/measurement-runs.jsonl"))->size(), 240);
}

TEST_F(Faults, AJumpOfTheWallClockChangesNoTimeAndNoOrder) {
    environment.insert("LD_PRELOAD", builtProgram("libshifted-clock.so", true));
    environment.insert("CLOCK_SHIFT", path("shift"));
    writePlan(
        "pairs: 3",
        R"({id: work, role: info, timeout_seconds: 200, command: [sh, -c, 'echo $(( {pair} == 1 ? 86400 : -7200 )) >shift; date +%s']})");
    ASSERT_EQ(runPlan().code, 0);
    ASSERT_GT(read(campaign() + "/work/1-baseline/stdout.log").toDouble() -
                  read(campaign() + "/work/2-baseline/stdout.log").toDouble(),
              86400);
    const std::vector<Json> runs = journal();
    for (size_t index = 1; index < runs.size(); ++index) {
        EXPECT_THAT(runs[index]["started"].get<double>() - runs[index - 1]["started"].get<double>(),
                    testing::AllOf(testing::Gt(0), testing::Lt(3600)));
        EXPECT_THAT(runs[index]["elapsed_seconds"].get<double>(),
                    testing::AllOf(testing::Gt(0), testing::Lt(3600)));
    }
    ASSERT_EQ(runPlan({"--label", "later"}).code, 0);
    EXPECT_EQ(pairbench({"show", "latest", "--json"}).json()["label"], "later");
}

} // namespace

} // namespace pairbench::test
