#include "model/devices/pinning.h"
#include "model/devices/run_watch.h"
#include "tests/support/sandbox.h"

namespace pairbench::test {
namespace {

constexpr int ourLauncher = 50;
const DeviceInfo card{"0000:03:00.0", Vendor::Amd};

DeviceClient client(int pid, std::optional<double> busy, int launcher = 0) {
    return {.pid = pid, .name = "job", .identified = true, .launcher = launcher, .busyPercent = busy};
}

DeviceSample sampleOf(double busy, std::vector<DeviceClient> clients = {},
                      Visibility visibility = Visibility::All) {
    DeviceSample sample;
    sample.device = card.id;
    sample[Sensor::Busy] = busy;
    sample.clients = std::move(clients);
    sample.visibility = visibility;
    return sample;
}

Contention contentionOf(const DeviceSample& before, const DeviceSample& during, bool wrapped = false,
                        Tolerance tolerance = {}) {
    RunWatch watch({card, tolerance, ourLauncher, wrapped}, before);
    watch.add(during);
    return watch.observation(1).contention;
}

TEST(IdleGate, NeedsThreeSamplesInARow) {
    IdleGate gate(card, {}, ourLauncher);
    for (const DeviceSample& sample : {sampleOf(0), sampleOf(10), sampleOf(11), sampleOf(0),
                                       DeviceSample(Gap::Failed), sampleOf(0), DeviceSample(Gap::Asleep)}) {
        gate.add(sample);
        EXPECT_FALSE(gate.isOpen());
    }
    gate.add(sampleOf(10));
    EXPECT_TRUE(gate.isOpen());
}

TEST(IdleGate, ADesktopIsUsableWithTheDefaults) {
    DeviceClient compositor = client(7, 22);
    compositor.drawsScreen = true;
    const DeviceSample desktop = sampleOf(24, {compositor});
    EXPECT_TRUE(Tolerance().isIdle(card, desktop, ourLauncher));
    EXPECT_FALSE(Tolerance{10}.isIdle(card, desktop, ourLauncher));
    EXPECT_FALSE(Tolerance().isIdle(card, sampleOf(24, {compositor, client(8, 12)}), ourLauncher));

    RunWatch watch({card, {}, ourLauncher}, desktop);
    watch.add(sampleOf(100, {compositor, client(60, 78, ourLauncher)}));
    EXPECT_EQ(watch.observation(1).contention, Contention::Clean);
    EXPECT_EQ(watch.observation(1).displayBusyPercent, 22);
}

TEST(RunWatch, OnlyAStrangerThatComputesDisturbs) {
    const DeviceClient ours = client(60, 80, ourLauncher);
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(89, {ours, client(8, 9)})), Contention::Clean);
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(90, {ours, client(8, 10)})), Contention::Disturbed);
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(90, {ours, client(8, 10)}), false, {{}, 20}),
              Contention::Clean);
    EXPECT_EQ(contentionOf(sampleOf(40, {client(8, 40)}), sampleOf(80, {ours})), Contention::Disturbed);
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(90, {ours, client(70, 10, 51)})),
              Contention::Disturbed); // another lane's
}

TEST(RunWatch, DoubtIsNeverClean) {
    const DeviceClient ours = client(60, 50, ourLauncher);
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(50, {ours, client(8, {})})), Contention::Unknown);
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(95, {ours}, Visibility::OwnUser)), Contention::Unknown);
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(55, {ours}, Visibility::OwnUser)), Contention::Clean);
    EXPECT_EQ(contentionOf(sampleOf(0), DeviceSample(Gap::Blocked)), Contention::Unknown);
    EXPECT_EQ(RunWatch({card, {}, ourLauncher}, sampleOf(0)).observation(1).contention, Contention::Unknown);
}

TEST(RunWatch, WhoWasThereBeforeIsNotTheWrappersWork) {
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(90, {client(8, 90)}), true), Contention::Unknown);
    EXPECT_EQ(contentionOf(sampleOf(0, {client(8, 0)}), sampleOf(90, {client(8, 90)}), true),
              Contention::Disturbed);
}

TEST(RunWatch, AnEnergyCounterIsPreferredOnceItAdvances) {
    for (const auto& [counter, joules] : {std::pair{1300.0, 300}, {1000.0, 100}}) {
        DeviceSample sample = sampleOf(0);
        sample[Sensor::Power] = 100;
        sample[Sensor::Energy] = 1000;
        RunWatch watch({card, {}, ourLauncher}, sample);
        sample.time = 1;
        sample[Sensor::Energy] = counter;
        watch.add(sample);
        EXPECT_EQ(watch.sampledMetrics(1).at(0).value, joules);
    }
}

const std::vector<DeviceInfo> nvidia{{"0000:10:00.0", Vendor::Nvidia, "Small", "GPU-aa11"},
                                     {"0000:20:00.0", Vendor::Nvidia, "Large", "GPU-bb22"}};
const std::vector<DeviceInfo> amd{
    {.id = "0000:03:00.0", .vendor = Vendor::Amd, .rocmIndex = 2},
    {.id = "0000:04:00.0", .vendor = Vendor::Amd, .uuid = "GPU-00ff", .rocmIndex = 0},
    {.id = "0000:05:00.0", .vendor = Vendor::Amd, .rocmIndex = 1}};
const std::vector<DeviceInfo> intel{{"0000:00:02.0", Vendor::Intel}, {"0000:08:00.0", Vendor::Intel}};

// The buses that the masks leave, or the variable that cannot be resolved.
QString allowed(const std::vector<DeviceInfo>& devices, const QString& variables) {
    Environment environment;
    for (const QString& variable : variables.split(' '))
        environment.set(variable.section('=', 0, 0), variable.section('=', 1));
    const MaskedGpus masked = applyMasks(devices, environment);
    QStringList buses;
    for (const DeviceInfo& gpu : masked.allowed)
        buses << gpu.id.mid(5, 2);
    return masked.unresolved.empty() ? buses.join(' ') : masked.unresolved.begin()->second;
}

TEST(Pinning, InheritedMasksResolveToPhysicalGpusOrAreLeftAlone) {
    EXPECT_EQ(allowed(nvidia, "CUDA_VISIBLE_DEVICES=GPU-bb"), "20");
    EXPECT_EQ(allowed(nvidia, "CUDA_VISIBLE_DEVICES="), "");
    EXPECT_EQ(allowed(nvidia, "CUDA_VISIBLE_DEVICES=1,-1,0 CUDA_DEVICE_ORDER=PCI_BUS_ID"), "20");
    EXPECT_EQ(allowed(nvidia, "CUDA_VISIBLE_DEVICES=1"),
              "CUDA_VISIBLE_DEVICES"); // fastest first, which we cannot know
    EXPECT_EQ(allowed(nvidia, "CUDA_VISIBLE_DEVICES=MIG-1234"), "CUDA_VISIBLE_DEVICES");
    EXPECT_EQ(allowed(amd, "ROCR_VISIBLE_DEVICES=2,GPU-00ff"), "03 04");
    EXPECT_EQ(allowed(amd, "ROCR_VISIBLE_DEVICES=1,2 HIP_VISIBLE_DEVICES=1"), "03");
    EXPECT_EQ(allowed(amd, "ROCR_VISIBLE_DEVICES=1 HIP_VISIBLE_DEVICES=1"), "");
    EXPECT_EQ(allowed(amd, "CUDA_VISIBLE_DEVICES=1"), "05");
    EXPECT_EQ(allowed(amd, "GGML_VK_VISIBLE_DEVICES=1"), "GGML_VK_VISIBLE_DEVICES");
    EXPECT_EQ(allowed(intel, "ZE_AFFINITY_MASK=0.1"), "ZE_AFFINITY_MASK");
}

TEST(Pinning, APinLeavesExactlyThatGpu) {
    for (const std::vector<DeviceInfo>& devices : {nvidia, amd, intel}) {
        for (const DeviceInfo& gpu : devices) {
            Environment environment;
            environment.set("MESA_VK_DEVICE_SELECT", "1002:744c");
            pinToGpu(gpu, devices, environment);
            EXPECT_EQ(allowed(devices, environment.entries().join(' ')), gpu.id.mid(5, 2));
        }
    }
    Environment environment;
    pinToGpu(amd[0], amd, environment);
    EXPECT_EQ(environment.entries().join(' '),
              "DRI_PRIME=pci-0000_03_00_0! GGML_VK_VISIBLE_DEVICES=0 GPU_DEVICE_ORDINAL=0 "
              "HIP_VISIBLE_DEVICES=0 ROCR_VISIBLE_DEVICES=2");
}

} // namespace
} // namespace pairbench::test
