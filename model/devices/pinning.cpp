#include "model/devices/pinning.h"

#include "model/devices/masks.h"

namespace pairbench {

namespace {

QStringList vulkanVariables() {
    return {gpuVariable::prime, gpuVariable::mesa, gpuVariable::ggml};
}

} // namespace

GpuPin::GpuPin(DeviceInfo gpu, const std::vector<DeviceInfo>& devices, VulkanChoice vulkan)
    : m_gpu(std::move(gpu)),
      m_vulkan(vulkan),
      m_hasTwin(m_gpu.pciIds.isEmpty() || std::ranges::count(devices, m_gpu.pciIds, &DeviceInfo::pciIds) > 1),
      m_indexOfVendor(static_cast<int>(std::ranges::count_if(devices, [this](const DeviceInfo& other) {
          return other.vendor == m_gpu.vendor && other.id < m_gpu.id;
      }))) {}

QStringList GpuPin::applyTo(Environment& environment, bool isForContainer,
                            const QStringList& ownVariables) const {
    const bool isDivided = !m_gpu.parts.empty();
    QStringList portable;
    if (m_gpu.vendor == Vendor::Nvidia) {
        // Some programs, such as vLLM, read the mask as numbers.
        const bool byIndex =
            m_gpu.cudaIndex && !isForContainer && !ownVariables.contains(gpuVariable::cudaOrder);
        environment.set(gpuVariable::cuda, isDivided ? m_gpu.parts.front().name
                                           : byIndex ? QString::number(*m_gpu.cudaIndex)
                                                     : m_gpu.uuid);
        if (byIndex)
            environment.set(gpuVariable::cudaOrder, "PCI_BUS_ID");
        portable << gpuVariable::cuda;
        // Here these are no masks that Pairbench traces, so a user's own choice stands.
        if (std::ranges::any_of(vulkanVariables(), [&](const QString& name) {
                return environment.contains(name) || ownVariables.contains(name);
            }))
            return portable;
    } else if (m_gpu.vendor == Vendor::Amd && m_gpu.rocmIndex) {
        const bool byUuid = !m_gpu.uuid.isEmpty() && !isDivided; // partitions may share one
        environment.set(gpuVariable::rocr, byUuid ? m_gpu.uuid : QString::number(*m_gpu.rocmIndex));
        environment.set(gpuVariable::hip, "0");
        environment.set(gpuVariable::openCl, "0");
        if (byUuid)
            portable << gpuVariable::rocr << gpuVariable::hip << gpuVariable::openCl;
    } else if (m_gpu.vendor == Vendor::Intel) {
        environment.set(gpuVariable::levelZero, QString::number(m_indexOfVendor));
        environment.set(gpuVariable::levelZeroOrder, "1");
    }
    return portable + applyToVulkan(environment);
}

QStringList GpuPin::applyToVulkan(Environment& environment) const {
    if (m_hasTwin && m_vulkan != VulkanChoice::ByAddress)
        return {};
    // DRI_PRIME also serves Mesa's OpenGL. The layer goes by it only when the ids are not given.
    if (m_hasTwin || m_gpu.vendor != Vendor::Nvidia)
        environment.set(gpuVariable::prime, primeTag(m_gpu) + (m_hasTwin ? "!" : ""));
    environment.set(gpuVariable::mesaOnlyOne, "1");
    if (m_vulkan != VulkanChoice::None)
        environment.set(gpuVariable::ggml, "0");
    if (m_hasTwin) {
        environment.unset(gpuVariable::mesa);
        return {}; // the container's layer may be an older one
    }
    environment.set(gpuVariable::mesa, m_gpu.pciIds);
    return {gpuVariable::mesa, gpuVariable::mesaOnlyOne};
}

Text GpuPin::vulkanDoubt() const {
    if (m_vulkan == VulkanChoice::None)
        return Text::tr("Vulkan is not pinned: Mesa's device-select layer is not installed.");
    return m_hasTwin && m_vulkan != VulkanChoice::ByAddress
               ? Text::tr("Vulkan is not pinned: this Mesa cannot tell two cards of one kind apart.")
               : Text();
}

QStringList maskVariables(Vendor vendor) {
    using namespace gpuVariable;
    if (vendor == Vendor::Nvidia)
        return {cuda};
    return (vendor == Vendor::Amd ? QStringList{rocr, hip, openCl} : QStringList{levelZero}) +
           vulkanVariables();
}

} // namespace pairbench
