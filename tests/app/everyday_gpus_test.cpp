#include "tests/support/scripted_gpus.h"

namespace pairbench::test {

namespace {

using testing::AllOf;
using testing::Not;

class EverydayGpus : public ScriptedGpus {
protected:
    void SetUp() override {
        ScriptedGpus::SetUp();
        addGpus(1);
        writeBench();
        writeGpuPlan("pairs: 1");
    }
    std::unique_ptr<Bystander> processCalled(const QString& name) const {
        QFile::copy("/bin/sleep", path(name));
        return std::make_unique<Bystander>(path(name));
    }
    const QString clean = "0b:exited:clean 0c:exited:clean";
    const QString unknown = "0b:exited:unknown 0c:exited:unknown";
};

TEST_F(EverydayGpus, ADriverThatFailsIsAnErrorUnlessTheGpuIsNotWanted) {
    write("gpus/start", "18");
    for (const char* device : {"auto", "pool", "GPU-0"}) {
        writeGpuPlan(QByteArray("device: ") + device);
        const Finished run = runPlan();
        EXPECT_EQ(run.code, 2);
        EXPECT_THAT(run.err, AllOf(Says("version mismatch"), Says("device: cpu")));
    }
    writePlan("pairs: 1", "{id: w, command: 'true', role: info}");
    EXPECT_EQ(runPlan().code, 0);
    environment.insert("CUDA_VISIBLE_DEVICES", "");
    writePlan("device: auto\npairs: 1", "{id: w, command: 'true', role: info}");
    EXPECT_EQ(runPlan().code, 0);
}

TEST_F(EverydayGpus, ThePinIsANumberAmongTheGpusThatCanBeReached) {
    addGpus(3);
    writeScript("bench", R"(echo "$CUDA_VISIBLE_DEVICES $CUDA_DEVICE_ORDER" > pin; echo '{"median_ms": 1}')");
    writeGpuPlan("pairs: 1\ndevice: GPU-2");
    for (const auto& [status, pin] :
         {std::pair{"0", "2 PCI_BUS_ID\n"}, {"4", "1 PCI_BUS_ID\n"}, {"15", "GPU-2 \n"}}) {
        write("gpus/GPU-0/handle", status);
        EXPECT_EQ(runPlan().code, 0);
        EXPECT_EQ(read("pin"), pin);
    }
}

TEST_F(EverydayGpus, ABrowserOnADesktopIsBackground) {
    write("gpus/GPU-0/display", "1");
    setLoad(0, stranger.pid(), 12);
    writeBench({}, "0.5");
    const Finished run = runPlan();
    EXPECT_EQ(runs(), clean);
    EXPECT_THAT(textOf(journal()[0]["background"]), Says("sleep (pid"));
    EXPECT_THAT(caveatsOf(run), Says("steady load"));
}

TEST_F(EverydayGpus, LastingHeatVoidsAPairOfEitherArmAndSteadyHeatCounts) {
    const auto runWith = [&](const QByteArray& condition, const QByteArray& reasons) {
        shell("rm -rf seen-*");
        writeBench(condition + " && echo " + reasons + " > \"$gpu/reasons\"", "0.6");
        return runPlan();
    };
    EXPECT_THAT(runWith("[ $arm = baseline ] && once", "0x40").err, Says("to cool down"));
    EXPECT_EQ(runs(), "0b:throttled:clean " + clean);
    runWith("[ $arm = candidate ] && once", "0x40");
    EXPECT_EQ(runs(), "0b:exited:clean 0c:throttled:clean " + clean);
    EXPECT_THAT(caveatsOf(runWith("true", "0x40")), Says("(baseline: 1, candidate: 1)"));
    EXPECT_EQ(runs(), "0b:throttled:clean " + clean);

    EXPECT_THAT(caveatsOf(runWith("[ $arm = baseline ]", "0x20")), Says("throttled only under the baseline"));
    EXPECT_EQ(runs(), clean);
    EXPECT_THAT(caveatsOf(runWith("true", "0x4")), Not(Says("cap")));
    EXPECT_EQ(journal()[1]["power_capped"], true);
}

TEST_F(EverydayGpus, ANamedServerIsOursAndMpsLeavesDoubt) {
    const auto served = [&](const QString& name, const QByteArray& keys) {
        const auto server = processCalled(name);
        const QByteArray client = "\"$FAKE_NVML/GPU-0/clients/" + QByteArray::number(server->pid()) + '"';
        setLoad(0, server->pid(), 0);
        writeScript("bench", "echo 90 > " + client + "; sleep 0.5; echo 0 > " + client +
                                 R"(; echo '{"median_ms": 1}')");
        writeGpuPlan("pairs: 1\nretries: 0\n" + keys);
        runPlan();
        shell("rm gpus/GPU-0/clients/*");
        return runs();
    };
    EXPECT_THAT(served("an-inference-server", ""), Says("0b:disturbed"));
    EXPECT_EQ(served("an-inference-server", "servers: [an-inference-server]"), clean);
    EXPECT_EQ(journal()[0]["gpu_activity"], "seen");
    EXPECT_EQ(served("nvidia-cuda-mps-server", ""), unknown);
    EXPECT_THAT(textOf(journal()[0]["contention_detail"]), Says("MPS"));
}

TEST_F(EverydayGpus, WithoutALoadSensorRunsGoByTheListOfProcesses) {
    write("gpus/GPU-0/busy", "status 3");
    EXPECT_THAT(caveatsOf(runPlan()), Says("no load sensor"));
    EXPECT_EQ(runs(), unknown);
    EXPECT_EQ(journal()[0]["uncontended"], false);

    setLoad(0, stranger.pid(), 50);
    writeGpuPlan("pairs: 1\nidle_timeout_seconds: 1.5");
    const Finished run = runPlan();
    EXPECT_THAT(run.err, AllOf(Says("it is used by sleep (pid"), Says("goes on anyway")));
    EXPECT_THAT(caveatsOf(run), Says("its load cannot be read"));
    EXPECT_EQ(runs(), unknown);
}

TEST_F(EverydayGpus, AMigSliceIsFoundOnItsCardAndIgnoresOtherSlices) {
    addGpus(2);
    write("gpus/GPU-1/mig/MIG-aa/clients/" + QString::number(stranger.pid()), "100");
    write("gpus/GPU-1/mig/MIG-bb/index", "1");
    environment.insert("CUDA_VISIBLE_DEVICES", "MIG-bb");
    writeScript("bench", R"(echo $CUDA_VISIBLE_DEVICES > pin; sleep 0.2; echo '{"median_ms": 1}')");
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 0);
    EXPECT_THAT(run.err, Not(Says("Waiting")));
    EXPECT_EQ(read("pin"), "MIG-bb\n");
    EXPECT_EQ(journal()[0]["device"], "0000:11:00.0");
    EXPECT_THAT(caveatsOf(run), Says("cover the whole card"));
}

TEST_F(EverydayGpus, InAContainerALoneClientIsOursAndDoubtVouchesForNothing) {
    environment.insert("FAKE_CONTAINER", "1");
    writeBench({}, "0.7");
    runPlan();
    EXPECT_EQ(runs(), clean);
    EXPECT_EQ(journal()[1]["uncontended"], true);

    writeBench(R"(echo 50 > "$gpu/clients/77"; sleep 0.3; rm "$gpu/clients/77")");
    EXPECT_THAT(caveatsOf(runPlan()), Says("--pid=host"));
    EXPECT_EQ(runs(), unknown);
    EXPECT_EQ(journal()[1]["uncontended"], false);
}

TEST_F(EverydayGpus, WithNoSamplesOnABusyGpuANeighbourIsNoBystander) {
    write("gpus/GPU-0/silent", "");
    setLoad(0, stranger.pid(), 0);
    writeBench({}, "0.7");
    EXPECT_THAT(caveatsOf(runPlan()), Says("its load cannot be read"));
    EXPECT_EQ(runs(), unknown);
}

TEST_F(EverydayGpus, AStrangerThatTheDriverReportsLateStillVoidsItsPair) {
    write("gpus/GPU-0/period", "1");
    setLoad(0, stranger.pid(), 0);
    writeBench(R"(if [ $pair$arm = 1baseline ] && once; then
    echo 100 > "$gpu/clients/$STRANGER"; sleep 0.3; echo 0 > "$gpu/clients/$STRANGER"; fi)",
               "0.1");
    writeGpuPlan("pairs: 4\nstranger_percent: 3");
    const Finished run = runPlan();
    EXPECT_EQ(run.json()["workloads"]["w"]["pairs"], 4);
    EXPECT_THAT(runs(), Says(":disturbed:disturbed"));
    EXPECT_THAT(runs(), Not(Says(":exited:disturbed")));
    const std::vector<Json> records = journal();
    const auto intruded = std::ranges::find_if(
        records, [](const Json& record) { return record["pair"] == 1 && record["arm"] == "baseline"; });
    EXPECT_THAT((*intruded)["ending"].get<QString>(), testing::AnyOf("disturbed", "superseded"));
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

TEST_F(EverydayGpus, AContainerGetsThePinAndEachArmsVariables) {
    writeScript("docker", R"sh(shift; kept=
while [ "$1" = -e ]; do kept="$kept $2=$(printenv "$2")"; shift 2; done
shift; exec env -i $kept "$@")sh");
    writeScript("bench", R"(echo "$MODE $CUDA_VISIBLE_DEVICES" >> seen; echo '{"median_ms": 1}')");
    const QByteArray arms = "pairs: 1\narms: {baseline: {env: {MODE: old}}, candidate: {env: {MODE: new}}}";
    writeGpuPlan(arms, "wrapper: ./docker run image");
    EXPECT_EQ(runPlan().code, 0);
    EXPECT_EQ(read("seen"), "old GPU-0\nnew GPU-0\n");

    writeGpuPlan(arms, "wrapper: env -i");
    EXPECT_THAT(runPlan().err, Says("env does not pass on MODE"));
}

TEST_F(EverydayGpus, AWrapperThatStaysInOurTreeExcusesNobody) {
    writeBench("once && intrude");
    writeGpuPlan("pairs: 1\nretries: 0", "wrapper: nice");
    runPlan();
    EXPECT_EQ(runs(), "0b:disturbed:disturbed");
}

TEST_F(EverydayGpus, ADeviceThatStaysBusyStopsTheCampaignAndKeepsItsPairs) {
    writeBench();
    writeGpuPlan(
        "pairs: 2\nretries: 1\nidle_timeout_seconds: 1",
        R"(prepare: [sh, -c, '[ {pair} = 0 ] || [ -e free ] || { echo 85 > "$FAKE_NVML/0/clients/$STRANGER"; sleep 0.4; }'])");
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 4);
    EXPECT_THAT(run.err,
                AllOf(Says(QString("used by sleep (pid %1) at 85%. It gives up in").arg(stranger.pid())),
                      Says("pairbench resume")));
    EXPECT_EQ(runs(), clean + " 1c:device_busy:unknown 1c:device_busy:unknown");
    EXPECT_EQ(run.json()["finished"], false);
    EXPECT_EQ(run.json()["workloads"]["w"]["pairs"], 1);

    shell("touch free; rm gpus/GPU-0/clients/*");
    const Finished resumed = pairbench({"resume", "latest", "--json"});
    EXPECT_EQ(resumed.code, 0);
    EXPECT_EQ(resumed.json()["workloads"]["w"]["pairs"], 2);
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

TEST_F(EverydayGpus, AtATerminalAWaitCanBeProlongedAndSkipped) {
    setLoad(0, stranger.pid(), 85);
    writeGpuPlan("pairs: 1\nretries: 0");
    wrapper = {"python3", "-c", "import pty, sys; sys.exit(pty.spawn(sys.argv[1:]) >> 8)"};
    const std::unique_ptr<QProcess> run = start({"run", "plan.yaml"});
    QString said;
    const auto comesToSay = [&](const char* words) {
        return eventually([&] { return (said += run->readAll()).contains(words); });
    };
    ASSERT_TRUE(comesToSay("Type w and Enter"));
    run->write("w\n");
    ASSERT_TRUE(comesToSay("gives up in 10 min"));
    run->write("s\n");
    EXPECT_EQ(finish(*run).code, 0);
    EXPECT_EQ(runs(), "0b:exited:disturbed 0c:exited:disturbed");
    EXPECT_EQ(journal()[0]["idle_check"]["idle"], false);
}

TEST_F(EverydayGpus, ALargeOutputIsHashedAsASmallOneIs) {
    writePlan("pairs: 1", "{id: w, role: info, command: 'truncate -s 2M {output_dir}/output.bin'}");
    runPlan();
    EXPECT_EQ(textAt(journal()[0]["outputs"]["output.bin"], "sha256"),
              shell("head -c 2M /dev/zero | sha256sum").left(64));
}

} // namespace

} // namespace pairbench::test
