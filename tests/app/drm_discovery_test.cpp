#include "tests/support/sandbox.h"

namespace pairbench::test {
namespace {

// The real libdrm lists these under umockdev.
QByteArray mockGpu(const QString& address, int minor, const QString& vendor, const QString& attributes) {
    return QString(R"(P: /devices/pci0000:00/%1/drm/renderD%2
N: dri/renderD%2
E: SUBSYSTEM=drm
E: DEVNAME=/dev/dri/renderD%2
A: dev=226:%2\n
L: device=../../../%1

P: /devices/pci0000:00/%1
E: SUBSYSTEM=pci
E: PCI_SLOT_NAME=%1
A: vendor=%3\n
A: device=0x744c\n
A: subsystem_vendor=%3\n
A: subsystem_device=0x0e3b\n
A: revision=0xc8\n
%4

)")
        .arg(address, QString::number(minor), vendor, attributes)
        .toUtf8();
}

class DrmDiscovery : public Sandbox {
protected:
    DrmDiscovery() {
        environment.insert("LD_LIBRARY_PATH",
                           builtProgram("nvml", true)); // with no GPUs: hides this machine's
        for (const char* mask :
             {"CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "DRI_PRIME"})
            environment.remove(mask);
    }
    void mock(const QByteArray& devices) {
        wrapper = {"umockdev-run", "-d", write("devices.umockdev", devices), "--"};
    }
};

TEST_F(DrmDiscovery, ListsGpusByAddressThenTheCpu) {
    mock(mockGpu("0000:c5:00.0", 128, "0x1002", R"(A: gpu_busy_percent=N/A\n)") +
         mockGpu("0000:03:00.0", 129, "0x1002", R"(A: gpu_busy_percent=97\n)") +
         mockGpu("0000:00:02.0", 130, "0x8086", R"(A: tile0/gt0/freq0/act_freq=1300\n)"));
    Json devices = pairbench({"devices", "--json"}).json();
    ASSERT_EQ(devices.size(), 4);
    EXPECT_EQ(
        textOf({devices[0]["id"], devices[0]["vendor"], devices[0]["clock_mhz"], devices[0]["integrated"]})
            .trimmed(),
        R"(["0000:00:02.0","intel",1300.0,true])");
    EXPECT_EQ(textOf({devices[1]["id"], devices[1]["vendor"], devices[1]["busy_percent"]}).trimmed(),
              R"(["0000:03:00.0","amd",97.0])");
    EXPECT_EQ(devices[2]["busy_percent"], nullptr);
    EXPECT_EQ(devices[2]["unavailable"]["busy_percent"], "implausible");
    EXPECT_EQ(devices[3]["id"], "cpu");
}

TEST_F(DrmDiscovery, AutoRunsOnTheCardAndChartsItsLoad) {
    mock(mockGpu("0000:03:00.0", 128, "0x1002", R"(A: gpu_busy_percent=0\n)") +
         mockGpu("0000:00:02.0", 129, "0x8086", "A: label=built-in"));
    writeScript("bench", R"(busy=$UMOCKDEV_DIR/sys/bus/pci/devices/0000:03:00.0/gpu_busy_percent
echo 77 > $busy.new; mv $busy.new $busy; sleep 0.6; echo 0 > $busy.new; mv $busy.new $busy; echo "$MESA_VK_DEVICE_SELECT" > pinned)");
    writePlan("device: auto\npairs: 1", "{id: w, command: ./bench, role: info}");
    EXPECT_EQ(runPlan().code, 0);
    EXPECT_EQ(journal()[0]["device"], "0000:03:00.0");
    EXPECT_EQ(read("pinned"), "1002:744c\n");
    EXPECT_THAT(read(campaign() + "/metrics.csv"), Says(",0000:03:00.0,77,"));
}

TEST_F(DrmDiscovery, WithNoGpuAutoUsesTheCpuAndSaysSo) {
    wrapper = {"umockdev-run", "--"};
    writePlan("device: auto\npairs: 1", "{id: w, command: 'true', role: info}");
    EXPECT_THAT(runPlan().err, Says("no GPU was found"));
    EXPECT_EQ(journal()[0]["device"], "cpu");
    writePlan("device: pool", "{id: w, command: 'true'}");
    EXPECT_THAT(runPlan().err, Says("plan.yaml:2: device: there is no usable GPU"));
}

TEST_F(DrmDiscovery, AJobGetsTheCardThatItsCgroupAllows) {
    QByteArray cards;
    for (int number = 0; number < 3; ++number)
        cards += mockGpu(QString("0000:0%1:00.0").arg(number + 1), 128 + number, "0x1002",
                         R"(A: gpu_busy_percent=0\n)");
    // The files of a denied node cannot be read.
    mock(cards + R"(P: /devices/virtual/kfd/kfd
E: SUBSYSTEM=kfd
A: topology/nodes/0/gpu_id=0\n
A: topology/nodes/1/name=denied
A: topology/nodes/2/name=denied
A: topology/nodes/3/gpu_id=77\n
A: topology/nodes/3/properties=location_id 768\ndomain 0\n
)");
    environment.insert("ROCR_VISIBLE_DEVICES", "0");
    writePlan("device: auto\npairs: 1", "{id: w, command: printenv ROCR_VISIBLE_DEVICES, role: info}");
    EXPECT_THAT(runPlan().err, testing::Not(Says("cannot be traced")));
    EXPECT_EQ(journal()[0]["device"], "0000:03:00.0");
    EXPECT_EQ(read(campaign() + "/w/0-baseline/stdout.log"), "0\n");
}

TEST_F(DrmDiscovery, BuiltInGraphicsCountOnlyForAWorkloadThatUsesThem) {
    mock(mockGpu("0000:c5:00.0", 128, "0x1002", R"(A: gpu_busy_percent=45\n
A: mem_info_vram_total=536870912\n)"));
    writeScript("bench", R"(busy=$UMOCKDEV_DIR/sys/bus/pci/devices/0000:c5:00.0/gpu_busy_percent
echo 100 > $busy.new; mv $busy.new $busy; sleep 0.8; echo 0 > $busy.new; mv $busy.new $busy)");
    writePlan("device: auto\npairs: 1",
              "{id: plain, command: sleep 0.3, role: info}, {id: drawn, command: ./bench, role: info}");
    Json workloads = runPlan().json()["workloads"];
    EXPECT_EQ(workloads["plain"]["devices"], Json::array({"cpu"}));
    EXPECT_EQ(journal()[1]["idle_check"], nullptr);
    EXPECT_EQ(workloads["drawn"]["devices"], Json::array({"0000:c5:00.0"}));
    EXPECT_EQ(journal()[3]["idle_check"]["idle"], true);
}

} // namespace
} // namespace pairbench::test
