#include "model/inquiry/selftest_checks.h"
#include "tests/support/scripted_gpus.h"

#include <QDir>

namespace pairbench::test {

namespace {

using testing::AllOf;
using testing::Not;

class Selftests : public ScriptedGpus {
protected:
    QString statuses(int code) const {
        const Finished run = pairbench({"selftest", "--json", "--output", "result.json"});
        EXPECT_EQ(run.code, code) << run.out.toStdString() << run.err.toStdString();
        QStringList all;
        for (const Json result = run.json(); const Json& check : result["checks"])
            all << textAt(check, "status");
        return all.join(' ');
    }
};

TEST_F(Selftests, PassesOnASoundGpuAndSavesNothingPersonal) {
    addGpus(1);
    useSimulatedMatmul();
    setLoad(0, stranger.pid(), 0);
    EXPECT_EQ(statuses(0), "passed passed passed passed passed passed");
    EXPECT_THAT(read("result.json"), AllOf(Says("Scripted GPU"), Says("s late"), Not(Says("GPU-0")),
                                           Not(Says(path())), Not(Says("sleep")), Not(Says("hostname"))));
    EXPECT_EQ(pairbench({"list", "--json"}).json().size(), 0);
}

TEST_F(Selftests, FailsWhereTheDriverSeesNothingAndASlowdownDoesNotShow) {
    addGpus(1);
    useSimulatedMatmul();
    environment.insert("MATMUL_FAULTS", "unseen deaf");
    EXPECT_EQ(statuses(1), "failed passed failed failed passed failed");
}

TEST_F(Selftests, FailsWhenThePinMisses) {
    addGpus(1);
    useSimulatedMatmul();
    environment.insert("MATMUL_FAULTS", "elsewhere");
    EXPECT_EQ(statuses(1), "not_tried failed not_tried not_tried not_tried not_tried");
}

TEST_F(Selftests, FailsWhenEqualBuildsComeOutApart) {
    addGpus(1);
    useSimulatedMatmul();
    QFile::remove(program + "-matmul");
    // The second and the third of every four runs are the candidate's.
    writeScript("bin/pairbench-matmul", "cd '" + path().toUtf8() + R"('
if [ "$4" = 0 ]; then echo >> count; [ $(( $(wc -l < count) % 4 )) -lt 2 ] || set -- --seconds 0.1 --extra 100; fi
exec ')" + builtProgram("simulated-matmul", true).toUtf8() +
                                            "' \"$@\"");
    EXPECT_THAT(statuses(1),
                testing::ResultOf([](const QString& all) { return all.section(' ', 4, 4); }, "failed"));
}

TEST_F(Selftests, SaysWhyItCannotBeTried) {
    useSimulatedMatmul();
    EXPECT_THAT(pairbench({"selftest"}).out, Says("there is no GPU"));
    addGpus(1);
    setLoad(0, stranger.pid(), 90);
    EXPECT_EQ(statuses(3), QString("not_tried ").repeated(6).trimmed());
    EXPECT_THAT(read("result.json"), AllOf(Says("90% busy"), Not(Says("sleep"))));
    QFile::remove(program + "-matmul");
    EXPECT_THAT(pairbench({"selftest"}).out, Says("without Vulkan"));
    EXPECT_THAT(pairbench({"selftest", "--device", "GPU-7"}).err, Says("there is no device"));
}

TEST(SelftestChecks, ASensorThatSticksFails) {
    RunRecord run;
    run.started = 1;
    run.reports.push_back({{"busy_from", 1}, {"busy_until", 3}});
    std::vector<DeviceSample> samples(6);
    for (int second = 0; DeviceSample & sample : samples) {
        sample.time = second++;
        sample[Sensor::Busy] = sample.time < 2 ? 0 : 100;
    }
    EXPECT_EQ(checkSensor(run, samples).status, SelftestCheck::Status::Failed);
    samples.back()[Sensor::Busy] = 0;
    EXPECT_THAT(checkSensor(run, samples).detail.english(), Says("rose 1.0 s late and fell 2.0 s late"));
}

TEST_F(Selftests, TheExampleTakesTheGpuWhereItCanRun) {
    useSimulatedMatmul();
    EXPECT_THAT(pairbench({"example"}).out, Says("device: cpu"));
    addGpus(1);
    write("plan.yaml", pairbench({"example"}).out.toUtf8());
    const Json summary = runPlan({"--only", "extra"}).json();
    EXPECT_EQ(summary["verdict"], "rejected");
    EXPECT_EQ(summary["workloads"]["extra"]["devices"], Json::array({"0000:10:00.0"}));
}

// On Mesa's software device.
class Matmul : public Selftests {
protected:
    void SetUp() override {
        Selftests::SetUp();
        const QStringList drivers = QDir(folder).entryList({"lvp_icd*.json"});
        if (drivers.isEmpty() || !QFile::exists(matmul))
            GTEST_SKIP() << "it needs a build with Vulkan, and lavapipe";
        environment.insert("VK_ICD_FILENAMES", folder + drivers.front());
    }
    const QString folder = "/usr/share/vulkan/icd.d/";
    const QString matmul = builtProgram("pairbench-matmul");
};

TEST_F(Matmul, EveryKernelGivesTheSameProduct) {
    writePlan(
        "pairs: 1\narms: {naive: {variables: {flags: [--kernel, naive]}}, tiled: {variables: {flags: []}}, "
        "more: {variables: {flags: [--extra, 50]}}}",
        "{id: w, reader: json, role: info, command: ['" + matmul.toUtf8() +
            "', --software, --size, 80, --seconds, 0, '{flags}', --output, '{output_dir}/output.bin']}");
    EXPECT_EQ(runPlan().json()["workloads"]["w"]["captured_outputs_identical"], true);
    EXPECT_EQ(journal()[2]["outputs"]["output.bin"]["bytes"], 80 * 80 * 4);
    EXPECT_GT(journal()[2]["median_ms"], 0);
    EXPECT_EQ(journal()[2]["reports"].back()["software"], true);
}

TEST_F(Matmul, TheSoftwareDeviceIsNeverTakenForAGpu) {
    addGpus(1);
    EXPECT_THAT(pairbench({"example"}).out, Says("device: cpu"));
    EXPECT_EQ(statuses(3), QString("not_tried ").repeated(6).trimmed());
    EXPECT_THAT(read("result.json"), Says("Vulkan offers no GPU"));
    program = matmul;
    EXPECT_THAT(pairbench({}).err, Says("only the software device"));
    EXPECT_EQ(pairbench({"--size", "12"}).code, 2);
    environment.insert("VK_ICD_FILENAMES", path("absent.json"));
    EXPECT_EQ(pairbench({"--list"}).code, 1);
}

} // namespace

} // namespace pairbench::test
