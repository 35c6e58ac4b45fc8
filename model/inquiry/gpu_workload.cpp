#include "model/inquiry/gpu_workload.h"

#include "model/devices/discovery.h"
#include "model/process/tool.h"

#include <QFileInfo>

namespace pairbench {

namespace {

constexpr double listingSeconds = 15;

QString embeddedExample(const char* name) {
    QFile file(QString(":/examples/") + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

Result<GpuForWorkload> findGpuForWorkload(const QString& device, const Workbench& workbench) {
    Plan plan;
    plan.device.devices = {device};
    const Result<DeviceChoice> choice =
        chooseDevices(plan, discoverDevices(workbench.machine, {.mayWake = true}), workbench.environment);
    PAIRBENCH_TRY(choice);
    const DeviceInfo& gpu = choice->candidates.front();
    if (!gpu.isGpu())
        return GpuForWorkload{std::nullopt, Text::tr("there is no GPU")};
    if (!QFileInfo(workbench.matmul()).isExecutable())
        return GpuForWorkload{gpu, Text::tr("this Pairbench was built without Vulkan")};
    Environment environment = workbench.environment;
    if (const auto pin = choice->pins.find(gpu.id); pin != choice->pins.end())
        pin->second.applyTo(environment);
    const Result<QByteArray> listed =
        askTool({{workbench.matmul(), "--list"}, "/", environment, listingSeconds});
    if (!listed)
        return GpuForWorkload{
            gpu, Text::tr("Vulkan does not start; its loader or this GPU's Vulkan driver may be missing")};
    for (const Json& offered : parseJson(*listed).value_or(Json::array())) {
        if (memberOf(offered, "software") == false)
            return GpuForWorkload{gpu, {}, offered};
    }
    return GpuForWorkload{gpu, Text::tr("Vulkan offers no GPU; install this GPU's Vulkan driver")};
}

std::optional<bool> isSameGpu(const Json& vulkanDevice, const DeviceInfo& gpu) {
    if (const QString address = textAt(vulkanDevice, "address"); !address.isEmpty())
        return address == gpu.id;
    return gpu.pciIds.isEmpty() || textAt(vulkanDevice, "pci_ids") == gpu.pciIds ? std::nullopt
                                                                                 : std::optional(false);
}

QString examplePlan(const Workbench& workbench) {
    const GpuForWorkload found = findGpuForWorkload("auto", workbench).value_or(GpuForWorkload());
    if (!found.gpu || !found.obstacle.isEmpty() || isSameGpu(found.vulkanDevice, *found.gpu) == false)
        return embeddedExample("example.yaml");
    const auto quoted = [](const QString& text) {
        return QString::fromUtf8(toJsonLine(Placeholders::escape(text)).trimmed());
    };
    return embeddedExample("gpu.yaml")
        .replace("device: auto", "device: " + quoted(found.gpu->id))
        .replace("matmul: pairbench-matmul", "matmul: " + quoted(workbench.matmul()));
}

} // namespace pairbench
