#include "tests/support/scripted_gpus.h"

#include <csignal>
#include <set>

namespace pairbench::test {
namespace {

using testing::AllOf;
using testing::Not;

using GpuCampaign = ScriptedGpus;

TEST_F(GpuCampaign, DevicesAndDoctorReadNvml) {
    addGpus(1);
    setLoad(0, stranger.pid(), 70);
    write("gpus/GPU-0/reasons", "0x40");
    Json gpu = pairbench({"devices", "--json"}).json()[0];
    EXPECT_EQ(textOf({gpu["id"], gpu["kind"], gpu["vendor"], gpu["busy_percent"], gpu["power_watts"],
                      gpu["throttle"], gpu["memory_clock_mhz"]})
                  .trimmed(),
              R"(["0000:10:00.0","gpu","nvidia",70.0,200.0,"thermal",null])");
    EXPECT_EQ(gpu["unavailable"]["memory_clock_mhz"], "unsupported");
    EXPECT_THAT(pairbench({"doctor"}).out,
                AllOf(Says("in use by sleep (pid"), Says("throttled"), Says("350 W"), Says("nvidia 999.1")));

    environment.insert("FAKE_NVML", path("absent"));
    EXPECT_THAT(pairbench({"devices"}).err, Says("Driver Not Loaded"));
}

TEST_F(GpuCampaign, ACleanRunIsGatedSampledAndRecorded) {
    addGpus(1);
    setLoad(0, stranger.pid(), 0); // parked: it only holds memory
    writeBench({}, "0.6");
    writeGpuPlan("pairs: 1", "metrics: [{name: sampled_gpu_peak_bytes, role: control}]");
    const Finished run = runPlan();
    EXPECT_THAT(run.err, Says("Running on Scripted GPU (0000:10:00.0)"));
    EXPECT_EQ(runs(), "0b:exited:clean 0c:exited:clean");
    Json record = journal()[0];
    EXPECT_EQ(record["idle_check"]["idle"], true);
    EXPECT_GE(record["idle_check"]["idle_samples"], 3);
    EXPECT_EQ(record["uncontended"], true);
    EXPECT_EQ(record["gpu_activity"], "seen");
    EXPECT_THAT(textOf(record["bystanders"]), Says("sleep (pid"));

    Json metrics = run.json()["workloads"]["w"]["metrics"];
    EXPECT_EQ(textOf({metrics[0]["name"], metrics[0]["role"], metrics[0]["sampled"],
                      metrics[0]["median"]["baseline"]})
                  .trimmed(),
              R"(["sampled_gpu_peak_bytes","control",true,2147483648.0])");
    EXPECT_NEAR(metrics.back()["median"]["baseline"].get<double>(),
                200 * record["wall_seconds"].get<double>(), 0.01);
    EXPECT_THAT(read(campaign() + "/metrics.csv"),
                Says(",0000:10:00.0,90,5368709120,61,200,1800,,,none,,,,\n"));
    EXPECT_EQ(
        readJsonFile(path(campaign() + "/campaign.json")).value()["system"]["gpus"][0]["power_limit_watts"],
        350);
}

TEST_F(GpuCampaign, ABusyDeviceCanFailTheWorkloadAndNamesWhoUsesIt) {
    addGpus(1);
    setLoad(0, stranger.pid(), 85);
    writeBench("touch ran");
    writeGpuPlan("idle_timeout_seconds: 1\non_busy: fail");
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 4);
    EXPECT_THAT(run.out, Says(QString("sleep (pid %1) at 85%").arg(stranger.pid())));
    EXPECT_THAT(run.out, Says("invalid"));
    EXPECT_EQ(journal()[0]["exit_code"], 126);
    EXPECT_EQ(journal()[0]["idle_check"]["last_busy"], 85);
    EXPECT_FALSE(QFile::exists(path("ran")));
    EXPECT_TRUE(isAlive(stranger.pid()));
}

TEST_F(GpuCampaign, ASensorThatLiesOrBlocksIsNeverIdleAndFreezesNothing) {
    addGpus(1);
    writeBench();
    writeGpuPlan("pairs: 1\nidle_timeout_seconds: 1\nretries: 0");
    for (const auto& [reading, reason] :
         std::vector<std::pair<QByteArray, QString>>{{"37100", "implausible"},

                                                     {"status 15", "gone"},
                                                     {"block", "does not answer"},
                                                     {"100", "100% busy"}}) {
        write("gpus/GPU-0/busy", reading);
        const Finished run = runPlan();
        EXPECT_EQ(run.code, 4);
        EXPECT_THAT(run.out, Says(reason));
        EXPECT_THAT(read(campaign() + "/metrics.csv"), Not(Says(",0000:10:00.0,0,")));
    }
    writeGpuPlan("pairs: 1\nattest_idle: true");
    EXPECT_THAT(caveatsOf(runPlan()), Says("attested by the plan, not measured"));
    EXPECT_EQ(journal()[0]["idle_check"]["idle"], nullptr);
    EXPECT_EQ(journal()[0]["uncontended"], false);
}

TEST_F(GpuCampaign, AStrangerInMidRunVoidsThePairWhichIsRepeatedInTheSameOrder) {
    addGpus(1);
    writeBench("[ $pair$arm = 1baseline ] && once && intrude");
    writeGpuPlan("pairs: 2");
    const Finished run = runPlan();
    EXPECT_EQ(runs(), "0b:exited:clean 0c:exited:clean 1c:exited:clean 1b:disturbed:disturbed "
                      "1c:exited:clean 1b:exited:clean");
    EXPECT_EQ(run.json()["workloads"]["w"]["uncounted_runs"], 2);
    EXPECT_THAT(caveatsOf(run), Says("Voided and repeated: 1 pair"));
    EXPECT_TRUE(QFile::exists(path(campaign() + "/w/uncounted/1-candidate-attempt0/run.json")));
    EXPECT_TRUE(isAlive(stranger.pid()));
}

TEST_F(GpuCampaign, RetriesAreBounded) {
    addGpus(1);
    writeBench("intrude");
    writeGpuPlan("retries: 2");
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 4);
    EXPECT_EQ(journal().size(), 3);
    EXPECT_EQ(run.json()["workloads"]["w"]["reasons"], Json::array({"disturbed"}));
}

TEST_F(GpuCampaign, WhatCannotBeToldIsUnknownAndNeverClean) {
    addGpus(1);

    writeScript("wrap", "exec \"$@\"");
    for (const auto& [file, keys, why] : std::vector<std::array<QByteArray, 3>>{
             {"clients/4194998 clients/4194999", "", "cannot be traced"},
             {"busy", "", "names no process"},
             {"clients/$STRANGER", "wrapper: ./wrap", "may be the wrapper's own work"}}) {
        writeScript("bench",
                    "cd \"$FAKE_NVML/GPU-0\"; files=\"" + file +
                        R"("; echo 45 | tee $files >&2; sleep 0.8; rm $files; echo '{"median_ms": 10}')");
        writeGpuPlan("pairs: 1", keys);
        EXPECT_THAT(caveatsOf(runPlan()), AllOf(Says("exclusivity unknown"), Says(why)));
        EXPECT_EQ(runs(), "0b:exited:unknown 0c:exited:unknown");
    }
}

TEST_F(GpuCampaign, ARunThatNeverUsesTheGpuIsFlagged) {
    addGpus(1);
    writePlan("device: auto\npairs: 1", "{id: w, command: sleep 1.2, role: info}");
    EXPECT_THAT(caveatsOf(runPlan()), Says("no GPU activity seen"));
    writePlan("device: auto\npairs: 1", "{id: w, command: 'true', role: info}");
    EXPECT_THAT(caveatsOf(runPlan()), Says("unobserved"));
}

TEST_F(GpuCampaign, AGpuIsFollowedByItsAddressNotItsIndex) {
    writeBench("echo $CUDA_VISIBLE_DEVICES >> used");
    for (const auto& [reversed, name] : {std::pair{false, "00000000:11:00.0"}, {true, "GPU-1"}}) {
        addGpu(0, reversed ? 1 : 0);
        addGpu(1, reversed ? 0 : 1);
        setLoad(0, stranger.pid(), 99);
        writeGpuPlan(QByteArray("pairs: 1\ndevice: ") + name);
        EXPECT_EQ(runPlan().json()["workloads"]["w"]["devices"], Json::array({"0000:11:00.0"}));
        EXPECT_EQ(runs(), "0b:exited:clean 0c:exited:clean");
    }
    writeGpuPlan("pairs: 1"); // auto passes over the busy one
    EXPECT_EQ(runPlan().code, 0);
    EXPECT_EQ(read("used"), QString("1\n").repeated(6));
    EXPECT_FALSE(QFile::exists(path("pairbench-gpu-0000:10:00.0.lock")));

    environment.insert("CUDA_VISIBLE_DEVICES", "GPU-0");
    writeGpuPlan("device: GPU-1");
    EXPECT_THAT(runPlan().err, Says("only ever narrows"));
    writeGpuPlan("", "env: {CUDA_VISIBLE_DEVICES: 1}");
    EXPECT_THAT(runPlan().err, Says("pin: false"));
}

TEST_F(GpuCampaign, ALockKeepsASecondPairbenchOffTheGpu) {
    addGpus(1);
    writeBench(R"(rm "$gpu/clients/$$"; echo run >> runs; while [ ! -e go ]; do sleep 0.05; done)");
    writeGpuPlan("pairs: 1");
    const std::unique_ptr<QProcess> first = start({"run", "plan.yaml"});
    ASSERT_TRUE(eventually([&] { return QFile::exists(path("runs")); }));
    const std::unique_ptr<QProcess> second = start({"run", "plan.yaml"});
    QString said;
    ASSERT_TRUE(
        eventually([&] { return (said += second->readAllStandardError()).contains("Waiting for a GPU"); }));
    EXPECT_THAT(said, Says(QString("locked by the campaign “plan” (pid %1)").arg(first->processId())));
    EXPECT_EQ(read("runs"), "run\n");
    first->kill(); // the lock must die with it
    finish(*first);
    write("go", "");
    EXPECT_EQ(finish(*second).code, 0);
}

TEST_F(GpuCampaign, APoolKeepsARoundOfManyArmsOnOneGpuAndRepeatsItWhole) {
    addGpus(2);
    writeBench("if [ $arm$pair = c1 ] && once; then intrude; fi; sleep 0.2", "0");
    writeGpuPlan("device: pool\npairs: 2\narms: {a: {}, b: {}, c: {}}", "matrix: {n: [0, 1]}");
    const Finished run = runPlan();
    ASSERT_EQ(run.code, 0) << run.err.toStdString();
    std::map<QString, QString> runs;
    for (const Json& record : journal())
        runs[textAt(record, "workload")] += textAt(record, "arm");
    EXPECT_THAT(runs, testing::Each(testing::Pair(testing::_, QString("abcbcbca"))));
    for (const Json summary = run.json(); const Json& workload : summary["workloads"])
        EXPECT_EQ(workload["devices"].size(), 1);
}

TEST_F(GpuCampaign, APoolOfEightSplitsNoPairAndCountsNoDisturbedRun) {
    addGpus(8);
    writeScript("probe", "case $CUDA_VISIBLE_DEVICES in 6) exit 1;; 7) sleep 600;; esac");
    writeBench(R"(mkdir "$gpu/taken" || touch overlap
if [ $(( (id + pair) % 3 )) = 0 ] && [ $arm = candidate ] && once; then rmdir "$gpu/taken"; intrude; fi
echo GPU-$CUDA_VISIBLE_DEVICES; sleep 0.2; rmdir "$gpu/taken")",
               "0");
    writeGpuPlan("device: pool\npairs: 2\nprobe: ./probe\nprobe_timeout_seconds: 1",
                 "matrix: {n: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]}");
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 0) << run.err.toStdString();
    EXPECT_THAT(run.err, AllOf(Says("(0000:16:00.0) is left out"), Says("timed out")));
    EXPECT_FALSE(QFile::exists(path("overlap")));

    std::map<QString, std::vector<Json>> lastAttempts;
    std::set<QString> used;
    int voided = 0;
    for (const Json& record : journal()) {
        std::vector<Json>& attempt =
            lastAttempts[record["workload"].get<QString>() + '/' + textOf(record["pair"])];
        if (!attempt.empty() && attempt[0]["attempt"] != record["attempt"])
            attempt.clear();
        attempt.push_back(record);
        used.insert(record["device"].get<QString>());
        voided += record["contention"] == "disturbed";
    }
    EXPECT_EQ(lastAttempts.size(), 28);
    EXPECT_EQ(voided, 9);
    EXPECT_EQ(used.size(), 6);
    for (const auto& [name, pair] : lastAttempts) {
        ASSERT_EQ(pair.size(), 2) << name.toStdString();
        EXPECT_EQ(pair[0]["device"], pair[1]["device"]);
        EXPECT_EQ(pair[0]["arm"], pair[0]["pair"] == 0 ? "baseline" : "candidate");
        for (const Json& record : pair) {
            EXPECT_NE(record["contention"], "disturbed");
            EXPECT_THAT(read(record["output_directory"].get<QString>() + "/stdout.log"),
                        Says("GPU-" + record["device"].get<QString>().mid(6, 1)));
        }
    }
}

TEST_F(GpuCampaign, OnTheCpuAStrangerIsRecordedAndTheRunCounts) {
    const Bystander hog(builtProgram("stand-in", true), {"work", "999999999999"});
    writePlan("pairs: 1\nstranger_percent: 2", "{id: w, command: sleep 1, role: info}");
    const Finished run = runPlan();
    EXPECT_EQ(runs(), "0b:exited:disturbed 0c:exited:disturbed");
    EXPECT_THAT(caveatsOf(run), Says("Other work used the device in 2 runs"));
}

} // namespace
} // namespace pairbench::test
