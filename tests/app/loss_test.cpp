#include "model/archive/clearing.h"
#include "model/store/annotations.h"
#include "tests/support/sandbox.h"

#include <QFileInfo>

#include <csignal>

namespace pairbench::test {

namespace {

class NoLoss : public Sandbox {
protected:
    void expectLogIsTheJournals() const {
        EXPECT_EQ(shell("sort store/measurement-runs.jsonl"),
                  shell("cat store/measurements/*/runs.jsonl | sort"));
    }
    void crashAndTearTheLog() const {
        writePlan("pairs: 4", "{id: w, role: info, command: [sh, -c, '[ {pair} != 2 ] || [ -e go ] || { : "
                              ">go; sleep 600; }']}");
        const auto process = start({"run", "plan.yaml"});
        ASSERT_TRUE(eventually([&] { return QFile::exists(path("go")); }));
        process->kill();
        finish(*process);
        QFile::resize(path("store/measurement-runs.jsonl"),
                      QFileInfo(path("store/measurement-runs.jsonl")).size() - 200);
    }
    void writeInputPlan(const QByteArray& count) const {
        writePlan("pairs: 1\ninputs: [{file: input.bin, pattern: ramp, count: " + count + "}]",
                  "{id: w, role: info, command: 'true'}");
    }
};

TEST_F(NoLoss, InputsReplaceOnlyWhatPairbenchGenerated) {
    write("input.bin.tmp", "also mine");
    writeInputPlan("8");
    EXPECT_EQ(runPlan().code, 0);
    writeInputPlan("16");
    EXPECT_EQ(runPlan().code, 0);
    EXPECT_EQ(QFileInfo(path("input.bin")).size(), 16);
    write("input.bin", "my recording");
    for (const Finished& run : {runPlan(), runPlan({"--dry-run"})}) {
        EXPECT_EQ(run.code, 2);
        EXPECT_THAT(run.err, Says("input.bin is there already"));
    }
    EXPECT_EQ(read("input.bin") + ", " + read("input.bin.tmp"), "my recording, also mine");
}

TEST_F(NoLoss, AWorkloadMayEmptyItsOutputFolder) {
    writePlan(
        "pairs: 5",
        R"({id: w, reader: json, prepare: echo ready, command: [sh, -c, 'echo first; rm -r "$0"; echo {\"median_ms\": 1000}', "{output_dir}"]})");
    EXPECT_EQ(runPlan().code, 0);
    EXPECT_THAT(read(campaign() + "/w/0-baseline/stdout.log"), Says("first"));
    EXPECT_EQ(read(campaign() + "/w/0-baseline/prepare.stdout.log"), "ready\n");
}

TEST_F(NoLoss, AWorkloadMayUseTheNamesOfOurFiles) {
    writePlan(
        "pairs: 2",
        R"({id: w, role: info, outputs: [run.json], cwd: "{output_dir}", check: grep -q mine run.json stdout.log,
                              command: [sh, -c, 'echo printed; echo mine | tee run.json >stdout.log']})");
    EXPECT_EQ(runPlan().code, 0);
    const QString folder = campaign() + "/w/1-candidate/";
    EXPECT_EQ(read(folder + "run.json.workload") + read(folder + "stdout.log.workload") +
                  read(folder + "stdout.log"),
              "mine\nmine\nprinted\n");
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

TEST_F(NoLoss, ResumeMakesTheStoresLogWhole) {
    crashAndTearTheLog();
    EXPECT_EQ(pairbench({"resume", "latest"}).code, 0);
    expectLogIsTheJournals();
}

TEST_F(NoLoss, SoDoesAnyOtherCampaign) {
    crashAndTearTheLog();
    EXPECT_EQ(runPlan().code, 0);
    expectLogIsTheJournals();
}

TEST_F(NoLoss, NoWorkloadOutlivesALauncherThatIsKilledWithAllItsParents) {
    writePlan(
        "",
        R"({id: w, command: [sh, -c, 'env -i sleep 600 & echo $! >pids; setsid sleep 600 & echo $! $$ >>pids; echo $PPID >launcher; wait']})");
    const auto process = start({"run", "plan.yaml"});
    ASSERT_TRUE(eventually([&] { return read("launcher").endsWith('\n'); }));
    const int worker = read("launcher").toInt();
    const std::array ours{worker,
                          shell(QString("awk '/^PPid/ {print $2}' /proc/%1/status").arg(worker)).toInt(),
                          static_cast<int>(process->processId())};
    ASSERT_GT(std::ranges::min(ours), 1);
    for (const int signal : {SIGSTOP, SIGKILL}) {
        for (const int pid : ours)
            ::kill(pid, signal);
    }
    finish(*process);
    for (const QString& pid : read("pids").simplified().split(' '))
        EXPECT_TRUE(eventually([&] { return !isAlive(pid.toInt()); }));
}

TEST_F(NoLoss, ADeletedCampaignLeavesNoRecordInTheStore) {
    writePlan("pairs: 1", "{id: w, role: info, command: 'true'}");
    runPlan();
    runPlan({"--label", "unmistakable"});
    const QString deleted = campaign();
    pairbench({"list"});
    if (!trashCampaign(CampaignFolder(path(deleted))))
        GTEST_SKIP() << "this file system has no trash";
    EXPECT_EQ(pairbench({"list", "--json"}).json().size(), 1);
    expectLogIsTheJournals();
    EXPECT_EQ(shell("grep -rl -e unmistakable -e " + deleted.section('/', -1) + " store || true"), "");
}

TEST_F(NoLoss, CommandsThatWriteOneStoreAtOnceLoseAndDoubleNothing) {
    QStringList ids;
    for (const QByteArray name : {"a", "b", "c", "d"}) {
        write(name + ".yaml", "{device: cpu, workloads: [{id: " + name + ", command: 'true'}]}");
        ids << pairbench({"run", name + ".yaml", "--json"}).json()["campaign"].get<QString>();
    }
    write("results.txt", "BenchmarkA-2 10 5 ns/op\n");
    pairbench({"run", "a.yaml", "--store", "theirs"});
    pairbench({"export", "latest", "--store", "theirs", "-o", "theirs.zip"});
    std::vector<std::unique_ptr<QProcess>> all;
    for (const QString& id : ids) {
        all.push_back(start({"pin", id}));
        all.push_back(start({"import", "results.txt", "theirs.zip"}));
    }
    for (const auto& process : all)
        EXPECT_EQ(finish(*process).code, 0);
    EXPECT_EQ(read("store/pinned.txt").count('\n'), 4);
    EXPECT_EQ(pairbench({"list", "--json"}).json().size(), 6);
    expectLogIsTheJournals();
}

} // namespace

} // namespace pairbench::test
