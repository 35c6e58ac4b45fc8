#include "model/devices/masks.h"
#include "model/devices/pinning.h"
#include "model/process/boundary.h"
#include "tests/support/sandbox.h"

namespace pairbench::test {

namespace {

using Machines = std::vector<DeviceInfo>;

const Machines nvidia{{.id = "0000:10:00.0",
                       .vendor = Vendor::Nvidia,
                       .name = "Small",
                       .uuid = "GPU-aa11",
                       .pciIds = "10de:0001",
                       .cudaIndex = 0},
                      {.id = "0000:20:00.0",
                       .vendor = Vendor::Nvidia,
                       .name = "Large",
                       .uuid = "GPU-bb22",
                       .pciIds = "10de:0002",
                       .cudaIndex = 1}};
const Machines amd{
    {.id = "0000:03:00.0", .vendor = Vendor::Amd, .rocmIndex = 2, .pciIds = "1002:744c"},
    {.id = "0000:04:00.0", .vendor = Vendor::Amd, .uuid = "GPU-00ff", .rocmIndex = 0, .pciIds = "1002:73bf"},
    {.id = "0000:05:00.0", .vendor = Vendor::Amd, .rocmIndex = 1, .pciIds = "1002:73bf"}};
const Machines intel{{.id = "0000:00:02.0", .vendor = Vendor::Intel, .pciIds = "8086:9b41"},
                     {.id = "0000:08:00.0", .vendor = Vendor::Intel, .pciIds = "8086:e20b"}};

Environment environmentOf(const QString& variables) {
    Environment environment;
    for (const QString& variable : variables.split(' ', Qt::SkipEmptyParts))
        environment.set(variable.section('=', 0, 0), variable.section('=', 1));
    return environment;
}

// The buses that the masks leave, or the variable that cannot be resolved.
QString allowed(const Machines& devices, const QString& variables) {
    const MaskedGpus masked = applyMasks(devices, environmentOf(variables));
    QStringList buses;
    for (const DeviceInfo& gpu : masked.allowed)
        buses << gpu.id.mid(5, 2);
    return masked.unresolved.empty() ? buses.join(' ') : masked.unresolved.begin()->second;
}

QString pinOf(const DeviceInfo& gpu, const Machines& devices, VulkanChoice vulkan = VulkanChoice::ByIds) {
    Environment environment;
    GpuPin(gpu, devices, vulkan).applyTo(environment);
    return environment.entries().join(' ');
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
    EXPECT_EQ(allowed(amd, "MESA_VK_DEVICE_SELECT=1002:744c"), "03");
    EXPECT_EQ(allowed(amd, "MESA_VK_DEVICE_SELECT=1002:73bf"), "MESA_VK_DEVICE_SELECT");
    EXPECT_EQ(allowed(intel, "ZE_AFFINITY_MASK=0.1"), "ZE_AFFINITY_MASK");
}

TEST(Pinning, APinLeavesExactlyThatGpu) {
    for (const Machines& devices : {nvidia, amd, intel}) {
        for (const DeviceInfo& gpu : devices) {
            for (const VulkanChoice vulkan :
                 {VulkanChoice::None, VulkanChoice::ByIds, VulkanChoice::ByAddress})
                EXPECT_EQ(allowed(devices, pinOf(gpu, devices, vulkan)), gpu.id.mid(5, 2));
        }
    }
}

TEST(Pinning, AMaskCountsPartitionsAndKeepsTheOneThatItGrants) {
    Machines cards{amd[0], amd[1]};
    for (int node = 0; node < 16; ++node)
        cards[node / 8].parts.push_back({QString::number(100 + node), node});
    for (const auto& [mask, bus] : {std::pair{"3", "03"}, {"9", "04"}}) {
        const QString variable = QString("ROCR_VISIBLE_DEVICES=") + mask;
        ASSERT_EQ(allowed(cards, variable), bus);
        EXPECT_TRUE(pinOf(applyMasks(cards, environmentOf(variable)).allowed[0], cards).endsWith(variable));
    }
}

TEST(Pinning, VulkanGoesByIdsAndTwinsNeedANewerLayer) {
    EXPECT_EQ(pinOf(nvidia[1], nvidia),
              "CUDA_DEVICE_ORDER=PCI_BUS_ID CUDA_VISIBLE_DEVICES=1 GGML_VK_VISIBLE_DEVICES=0 "
              "MESA_VK_DEVICE_SELECT=10de:0002 MESA_VK_DEVICE_SELECT_FORCE_DEFAULT_DEVICE=1");
    EXPECT_EQ(pinOf(amd[2], amd), "GPU_DEVICE_ORDINAL=0 HIP_VISIBLE_DEVICES=0 ROCR_VISIBLE_DEVICES=1");
    EXPECT_THAT(GpuPin(amd[2], amd, VulkanChoice::ByIds).vulkanDoubt().english(),
                Says("two cards of one kind"));
    EXPECT_THAT(pinOf(amd[2], amd, VulkanChoice::ByAddress), Says("DRI_PRIME=pci-0000_05_00_0!"));
    EXPECT_THAT(GpuPin(amd[0], amd, VulkanChoice::None).vulkanDoubt().english(),
                Says("Vulkan is not pinned"));
    EXPECT_TRUE(GpuPin(amd[0], amd, VulkanChoice::ByIds).vulkanDoubt().isEmpty());
}

TEST_F(Sandbox, MesasLayerIsFoundWhereTheLoaderLooks) {
    Environment inherited;
    for (const char* variable : {"HOME", "XDG_DATA_DIRS", "XDG_CONFIG_DIRS"})
        inherited.set(variable, path());
    write("vulkan/implicit_layer.d/VkLayer_MESA_device_select.json",
          R"({"layer": {"library_path": "./layer.so"}})");
    write("vulkan/implicit_layer.d/layer.so", "MESA_VK_DEVICE_SELECT");
    EXPECT_EQ(findVulkanChoice(inherited), VulkanChoice::ByIds);
    write("vulkan/implicit_layer.d/layer.so", "MESA_VK_DEVICE_SELECT_DEBUG");
    EXPECT_EQ(findVulkanChoice(inherited), VulkanChoice::ByAddress);
    inherited.set("NODEVICE_SELECT", "1");
    EXPECT_EQ(findVulkanChoice(inherited), VulkanChoice::None);
}

TEST(Boundary, VariablesAreCarriedIntoContainers) {
    const auto carried = [](const QString& line) {
        return Boundary(line.split(' ')).carrying({"A"}, environmentOf("A=1")).join(' ');
    };
    EXPECT_EQ(carried("docker run --rm image bench"), "docker run -e A --rm image bench");
    EXPECT_EQ(carried("nice /usr/bin/podman --remote exec box run"),
              "nice /usr/bin/podman --remote exec -e A box run");
    EXPECT_EQ(carried("sudo docker run image"), "sudo docker run -e A=1 image");
    EXPECT_EQ(Boundary(QString("distrobox enter box -e cargo bench -- sum").split(' ')).starter().join(' '),
              "distrobox enter box -e true");
    EXPECT_EQ(carried("toolbox run -c vulkan -- bench -c 1"), "toolbox run -c vulkan -- env A=1 bench -c 1");
    EXPECT_EQ(carried("echo docker run"), "echo docker run");
    EXPECT_EQ(carried("docker build ."), "docker build .");
    EXPECT_EQ(Boundary({"sudo", "bench"}, 1).obstacle(), "sudo");
    EXPECT_EQ(Boundary({"sudo", "-E", "bench"}, 2).obstacle(), "");
    EXPECT_EQ(Boundary({"taskset", "1", "bench"}, 2).reach(), Reach::OwnTree);
    EXPECT_EQ(Boundary({"./mine", "bench"}, 1).reach(), Reach::Unsure);
}

} // namespace

} // namespace pairbench::test
