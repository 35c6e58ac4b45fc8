#include "model/devices/masks.h"
#include "model/process/tool.h"
#include "model/remote/slurm_task.h"
#include "tests/support/with_servers.h"

#include <csignal>

namespace pairbench::test {

namespace {

class Slurm : public WithServers {
protected:
    Slurm() : WithServers("slurm") {}

    std::unique_ptr<QProcess> submit() const { return start({"run", "plan.yaml", "--json", "--slurm"}); }
    QString slurm(const QString& tool, const QStringList& arguments) const {
        const Result<QByteArray> answer =
            askTool({QStringList{servers.path("bin/" + tool)} + arguments, path(), Environment::inherited()});
        EXPECT_TRUE(answer) << answer.error().message.english().toStdString();
        return QString::fromUtf8(answer.value_or(QByteArray())).trimmed();
    }
    QString queue() const { return slurm("squeue", {"--noheader", "--format=%j"}); }
};

TEST_F(Slurm, TheExampleHasTheSameVerdictsEverywhere) {
    // The example as it is, with stand-ins that print repeatable timings in place of its programs.
    writeScript("stand-in",
                R"sh(case $1-$2 in checksum-candidate) ms=40;; compress-candidate) ms=250;; *) ms=100;; esac
echo "{\"median_ms\": $ms.$(( ($3 * 7 + ${#2} * $3 * $3) % 10 ))}")sh");
    PlanSource example = loadPlanSource(SOURCE_FOLDER "/resources/examples/example.yaml").value();
    for (Node& workload : example.document.entry("workloads").children) {
        workload.set("command", Node::list({"./stand-in", workload.find("id")->text, "{arm}", "{pair}"}));
        workload.set("reader", Node::scalar("json"));
        workload.remove("prepare");
        workload.remove("check");
    }
    write("plan.yaml", toJsonDocument(toJson(example.document)));

    const Json local = runPlan().json();
    ASSERT_EQ(local["workloads"]["checksum"]["verdict"], "accepted");
    ASSERT_EQ(local["workloads"]["compress"]["verdict"], "rejected");
    for (const QStringList& way :
         {QStringList{"--host", "rack"}, {"--slurm"}, {"--slurm", "--host", "rack"}}) {
        const Finished run = runPlan(way);
        ASSERT_EQ(run.code, 1) << run.err.toStdString();
        for (const auto& [id, expected] : local["workloads"].items()) {
            const Json workload = run.json()["workloads"][id];
            EXPECT_EQ(workload["verdict"], expected["verdict"]);
            // The same interval means the same share of the campaign's risk.
            EXPECT_EQ(workload["metrics"][0], expected["metrics"][0]);
            if (way.contains("--slurm")) {
                EXPECT_EQ(workload["nodes"].size(), 1);
                EXPECT_EQ(workload["system"]["hostname"], "localhost");
            }
        }
        const Finished verified = pairbench({"verify", "latest"});
        EXPECT_EQ(verified.code, 0) << verified.err.toStdString();
    }
}

TEST_F(Slurm, ACampaignIsExtendedWhereItRan) {
    writeScript("stand-in", R"sh([ $1 = baseline ] && ms=100 || ms=$(( 94 + $2 * $2 % 7 * 3 ))
echo "{\"median_ms\": $ms.001}")sh");
    writePlan("max_pairs: 4", "{id: w, command: './stand-in {arm} {pair}', reader: json}");
    ASSERT_EQ(runPlan().code, 3);
    const Json local = pairbench({"extend", "latest", "--pairs", "50", "--json"}).json();
    ASSERT_EQ(local["verdict"], "accepted");
    for (const QStringList& way : {QStringList{"--host", "rack"}, {"--slurm"}}) {
        ASSERT_EQ(runPlan(way).code, 3);
        EXPECT_EQ(pairbench({"extend", "latest", "--pairs", "1"}).code, 3);
        const Finished run = pairbench({"extend", "latest", "--pairs", "50", "--json"});
        ASSERT_EQ(run.code, 0) << run.err.toStdString();
        EXPECT_EQ(run.json()["workloads"]["w"]["metrics"][0], local["workloads"]["w"]["metrics"][0]);
        EXPECT_EQ(journal().back().contains("node"), way.contains("--slurm"));
        const Finished verified = pairbench({"verify", "latest"});
        EXPECT_EQ(verified.code, 0) << verified.err.toStdString();
    }
}

TEST_F(Slurm, ARankingWithAFailingArmIsTheSameEverywhere) {
    writeScript("stand-in", R"sh([ $1 != 0 ] && echo "{\"median_ms\": $1.0$(( ($2 * $2 * $1) % 7 ))}")sh");
    write("plan.yaml", "device: cpu\ngoal: best\narms: {matrix: {ms: [110, 0, 100, 400]}}\n"
                       "workloads: [{id: w, command: './stand-in {ms} {pair}', reader: json}]");
    const Json local = runPlan().json()["workloads"]["w"]["metrics"][0]["ranking"];
    ASSERT_EQ(local[0]["arm"], "100");
    for (const QStringList& way : {QStringList{"--host", "rack"}, {"--slurm"}}) {
        const Finished run = runPlan(way);
        ASSERT_EQ(run.code, 0) << run.err.toStdString();
        EXPECT_EQ(run.json()["workloads"]["w"]["metrics"][0]["ranking"], local);
        EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
    }
}

TEST_F(Slurm, AKilledTaskGoesOnFromItsLastWholePair) {
    writeWaitingPlan();
    const auto process = submit();
    for (const QStringList& how : {QStringList{"--full", "--signal=KILL"}, QStringList()}) {
        ASSERT_TRUE(comesToWait());
        QFile::remove(path("waiting"));
        slurm("scancel", how + QStringList{slurm("squeue", {"--noheader", "--format=%i"})});
    }
    ASSERT_TRUE(comesToWait());
    write("go", {});
    const Finished run = finish(*process);
    EXPECT_EQ(run.code, 0) << run.err.toStdString();
    EXPECT_EQ(countedRuns(), sixPairs);
    EXPECT_EQ(run.json()["workloads"]["work"]["pairs"], 6);
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

TEST_F(Slurm, ASuspendedPairIsRepeated) {
    writeWaitingPlan();
    const auto process = submit();
    ASSERT_TRUE(comesToWait());
    const QString job = slurm("squeue", {"--noheader", "--format=%i"});
    slurm("scontrol", {"suspend", job});
    QString said;
    EXPECT_TRUE(
        eventually([&] { return (said += process->readAllStandardError()).contains("(Suspended)"); }));
    slurm("scontrol", {"resume", job});
    write("go", {});
    EXPECT_EQ(finish(*process).code, 0);
    EXPECT_EQ(journal()[5]["ending"], "suspended");
    EXPECT_EQ(countedRuns(), sixPairs);
}

TEST_F(Slurm, ArraysShrinkToTheSitesLimitAndOneCpuGetsACaveat) {
    writePlan("pairs: 1", "{id: w, role: info, command: 'true', matrix: {n: [1, 2, 3, 4]}}");
    const Finished run = runPlan({"--slurm"});
    EXPECT_EQ(run.code, 0) << run.err.toStdString();
    EXPECT_THAT(run.err, Says("refused an array of 4"));
    EXPECT_EQ(journal().size(), 8);
    EXPECT_THAT(run.out, Says("one_cpu"));

    writePlan("pairs: 1\nslurm: {cpus: 1}", "{id: w, role: info, command: 'true'}");
    EXPECT_THAT(runPlan({"--slurm"}).out, testing::AllOf(Says("measured"), testing::Not(Says("one_cpu"))));
}

TEST_F(Slurm, SaysWhenTheNodeHasAnotherProcessorThanTheBuild) {
    shell("git init -q repo; git -C repo -c user.name=T -c user.email=t@example.invalid commit -qm Start "
          "--allow-empty");
    writePlan("repository: repo\nbuild: {command: 'true'}\npairs: 1\n"
              "arms: {baseline: {revision: HEAD}, candidate: {revision: HEAD}}",
              R"({id: w, command: 'true', cwd: "{build_dir}"})");
    write("cpuinfo", "processor\t: 0\nmodel name\t: Login CPU\n");
    wrapper = {"unshare", "--mount", "sh", "-c", R"(mount --bind cpuinfo /proc/cpuinfo && exec "$0" "$@")"};
    const Finished run = finish(*submit());
    EXPECT_THAT(run.out, testing::AllOf(Says("built_elsewhere"), Says("built on Login CPU")))
        << run.err.toStdString();
}

TEST_F(Slurm, StopCancelsOurJobsOnlyAndResumeGoesOn) {
    slurm("sbatch", {"--job-name=other", "--output=/dev/null", "--wrap=sleep 600"});
    writeWaitingPlan();
    const auto process = submit();
    ASSERT_TRUE(comesToWait());
    ::kill(static_cast<pid_t>(process->processId()), SIGINT);
    EXPECT_EQ(finish(*process).code, 130);
    EXPECT_EQ(queue(), "other");

    write("go", {});
    EXPECT_EQ(pairbench({"resume", "latest"}).code, 0);
    EXPECT_EQ(countedRuns(), sixPairs);
}

TEST_F(Slurm, TasksOutliveTheSubmitter) {
    writeWaitingPlan();
    const auto process = submit();
    ASSERT_TRUE(comesToWait() &&
                eventually([&] { return read(campaign() + "/runs.jsonl").count('\n') == 5; }));
    process->kill();
    finish(*process);
    write("plan.yaml", read("plan.yaml").toUtf8() + "# edited meanwhile\n");
    const auto resumed = start({"resume", "latest"});
    write("go", {});
    EXPECT_EQ(finish(*resumed).code, 0);
    EXPECT_EQ(journal().size(), 12);
}

TEST_F(Slurm, StopCancelsTasksThatHaveNoSubmitter) {
    writeWaitingPlan();
    const auto process = submit();
    ASSERT_TRUE(comesToWait());
    EXPECT_THAT(pairbench({"stop", "latest"}).err, Says("another process"));
    process->kill();
    finish(*process);
    EXPECT_EQ(pairbench({"stop", "latest"}).code, 0);
    EXPECT_TRUE(eventually([&] { return queue().isEmpty(); }));
}

TEST_F(Slurm, ATaskThatNeverReportsMakesItsWorkloadInvalid) {
    writePlan("pairs: 3", R"({id: fine, role: info, command: [sh, -c, 'echo "[$CUDA_VISIBLE_DEVICES]"']},
                             {id: lost, command: [sh, -c, 'scancel --full --signal=KILL "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"; sleep 600'], env: {PATH: /usr/bin}})");
    environment.insert("CUDA_VISIBLE_DEVICES", "3");
    const Finished run = runPlan({"--slurm"});
    EXPECT_EQ(run.code, 4) << run.err.toStdString();
    EXPECT_EQ(run.json()["workloads"]["fine"]["verdict"], "measured") << run.out.toStdString();
    EXPECT_EQ(run.json()["workloads"]["lost"]["verdict"], "invalid");
    EXPECT_EQ(journal().back()["ending"], "task_lost");
    EXPECT_EQ(read(campaign() + "/fine/0-baseline/stdout.log"), "[]\n"); // no GPU was granted
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

TEST_F(Slurm, ABadPartitionIsRefusedBeforeAnythingRuns) {
    writeWaitingPlan("slurm: {partition: nowhere}");
    const Finished run = runPlan({"--slurm"});
    EXPECT_EQ(run.code, 2);
    EXPECT_THAT(run.err, Says("partition"));
    EXPECT_FALSE(QFile::exists(path("store/measurements")));
}

TEST_F(Slurm, TheWindowListsTasksWithinThePlansConcurrency) {
    writeWaitingPlan("slurm: {concurrency: 1, time_limit: 5}\ndefaults: {matrix: {n: [1, 2]}}");
    show();
    window->openPath(path("plan.yaml"));

    press("slurm");
    press("run");
    ASSERT_TRUE(comesToWait());
    EXPECT_TRUE(eventually([&] {
        return column(1, "tasks") == "running|queued" && column(4, "tasks").contains("JobArrayTaskLimit");
    })) << column(4, "tasks").toStdString();
    write("go", {});
    ASSERT_TRUE(eventually([&] { return isIdle(); }));
    EXPECT_EQ(column(1, "tasks"), "finished|finished");
}

TEST(SlurmGrant, LeavesExactlyTheGrantedGpus) {
    std::vector<DeviceInfo> gpus;
    for (const Vendor vendor : {Vendor::Nvidia, Vendor::Amd}) {
        gpus.clear();
        for (int index = 0; index < 3; ++index)
            gpus.push_back({.id = QString::number(index),
                            .vendor = vendor,
                            .name = QString::number(index),
                            .rocmIndex = index});
        EXPECT_THAT(applyMasks(gpus, withinGrant({})).allowed, testing::IsEmpty());
        Environment granted;
        for (const char* name : {"CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "GPU_DEVICE_ORDINAL"})
            granted.set(name, "2");
        EXPECT_THAT(applyMasks(gpus, withinGrant(granted)).allowed,
                    testing::ElementsAre(testing::Field(&DeviceInfo::id, "2")));
    }
}

} // namespace

} // namespace pairbench::test
