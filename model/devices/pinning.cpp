#include "model/devices/pinning.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

using Gpus = std::vector<DeviceInfo>;

const QString cudaMask = QStringLiteral("CUDA_VISIBLE_DEVICES");
const QString rocrMask = QStringLiteral("ROCR_VISIBLE_DEVICES");
const QString hipMask = QStringLiteral("HIP_VISIBLE_DEVICES");
const QString openClMask = QStringLiteral("GPU_DEVICE_ORDINAL");
const QString levelZeroMask = QStringLiteral("ZE_AFFINITY_MASK");
const QString levelZeroOrder = QStringLiteral("ZE_ENABLE_PCI_ID_DEVICE_ORDER");
const QString primeChoice = QStringLiteral("DRI_PRIME");
const QString mesaChoice = QStringLiteral("MESA_VK_DEVICE_SELECT");
const QString ggmlMask = QStringLiteral("GGML_VK_VISIBLE_DEVICES");

Gpus ofVendor(Gpus devices, Vendor vendor) {
    std::erase_if(devices, [&](const DeviceInfo& device) { return device.vendor != vendor; });
    return devices;
}

QString primeTag(const DeviceInfo& gpu) {
    return "pci-" + QString(gpu.id).replace(':', '_').replace('.', '_');
}

// A list of indices into `ordered`, or of UUID prefixes. As in CUDA, a bad entry ends the list.
// Empty when it cannot be resolved.
std::optional<Gpus> select(const Gpus& ordered, const QString& mask, bool orderKnown) {
    Gpus selected;
    for (const QString& part : mask.split(',', Qt::SkipEmptyParts)) {
        const QString entry = part.trimmed();
        bool isIndex = false;
        const int index = entry.toInt(&isIndex);
        const bool inRange = index >= 0 && index < std::ssize(ordered);
        const bool isSubdevice = entry.startsWith("MIG-") || entry.contains('.');
        if (isSubdevice || (isIndex && inRange && !orderKnown && ordered.size() > 1))
            return std::nullopt;
        const auto byUuid = std::ranges::find_if(ordered, [&](const DeviceInfo& gpu) {
            return entry.startsWith("GPU-") && gpu.uuid.startsWith(entry, Qt::CaseInsensitive);
        });
        if (isIndex ? !inRange : byUuid == ordered.end())
            break;
        selected.push_back(isIndex ? ordered[index] : *byUuid);
    }
    return selected;
}

class VendorMasks {
public:
    VendorMasks(Gpus gpus, const Environment& environment)
        : allowed(std::move(gpus)), m_environment(environment) {}

    void applyNvidia() {
        // CUDA puts the fastest GPU first, and orders equal ones by address.
        const bool alike =
            std::ranges::count(allowed, allowed.front().name, &DeviceInfo::name) == std::ssize(allowed);
        narrow(cudaMask, alike || m_environment.value("CUDA_DEVICE_ORDER") == "PCI_BUS_ID");
    }

    void applyAmd() {
        const bool orderKnown =
            std::ranges::all_of(allowed, [](const DeviceInfo& gpu) { return gpu.rocmIndex.has_value(); });
        std::ranges::stable_sort(allowed, {},
                                 [](const DeviceInfo& gpu) { return gpu.rocmIndex.value_or(INT_MAX); });
        narrow(rocrMask, orderKnown);
        // These all index what ROCr left, and a runtime obeys only one of them.
        for (const QString& variable : {hipMask, openClMask, cudaMask}) {
            if (!m_environment.value(variable).isEmpty() &&
                !m_environment.value(variable).startsWith("GPU-")) {
                narrow(variable, orderKnown);
                break;
            }
        }
        applyVulkan();
    }

    void applyIntel() {
        if (!m_environment.value(levelZeroMask).isEmpty())
            narrow(levelZeroMask, m_environment.value(levelZeroOrder) == "1");
        applyVulkan();
    }

    Gpus allowed;
    QString unresolved;

private:
    void narrow(const QString& variable, bool orderKnown) {
        if (!m_environment.contains(variable) || !unresolved.isEmpty())
            return;
        if (const std::optional<Gpus> selected = select(allowed, m_environment.value(variable), orderKnown))
            allowed = *selected;
        else
            unresolved = variable;
    }

    void applyVulkan() {
        const QString prime = m_environment.value(primeChoice).remove('!');
        if (prime.startsWith("pci-"))
            std::erase_if(allowed, [&](const DeviceInfo& gpu) { return primeTag(gpu) != prime; });
        // These count Vulkan's devices, software renderers included, in an order that we cannot see.
        for (const QString& variable : {ggmlMask, mesaChoice, primeChoice}) {
            const bool isOwnForm =
                prime.startsWith("pci-") && (variable == primeChoice || m_environment.value(variable) == "0");
            if (m_environment.contains(variable) && !isOwnForm && unresolved.isEmpty())
                unresolved = variable;
        }
    }

    const Environment& m_environment;
};

} // namespace

MaskedGpus applyMasks(const std::vector<DeviceInfo>& devices, const Environment& environment) {
    MaskedGpus result;
    for (const auto& [vendor, apply] : {std::pair{Vendor::Amd, &VendorMasks::applyAmd},
                                        {Vendor::Nvidia, &VendorMasks::applyNvidia},
                                        {Vendor::Intel, &VendorMasks::applyIntel}}) {
        VendorMasks masks(ofVendor(devices, vendor), environment);
        if (masks.allowed.empty())
            continue;
        (masks.*apply)();
        if (!masks.unresolved.isEmpty())
            result.unresolved[vendor] = masks.unresolved;
        std::ranges::copy(masks.allowed, std::back_inserter(result.allowed));
    }
    std::ranges::sort(result.allowed, {}, &DeviceInfo::id);
    const auto repeats = std::ranges::unique(result.allowed, {}, &DeviceInfo::id);
    result.allowed.erase(repeats.begin(), repeats.end());
    return result;
}

void pinToGpu(const DeviceInfo& gpu, const std::vector<DeviceInfo>& devices, Environment& environment) {
    if (gpu.vendor == Vendor::Nvidia) {
        environment.set(cudaMask, gpu.uuid);
        return;
    }
    if (gpu.vendor == Vendor::Amd && gpu.rocmIndex) {
        environment.set(rocrMask, gpu.uuid.isEmpty() ? QString::number(*gpu.rocmIndex) : gpu.uuid);
        environment.set(hipMask, "0");
        environment.set(openClMask, "0");
    }
    if (gpu.vendor == Vendor::Intel) {
        const Gpus intel = ofVendor(devices, Vendor::Intel);
        environment.set(levelZeroMask,
                        QString::number(std::ranges::find(intel, gpu.id, &DeviceInfo::id) - intel.begin()));
        environment.set(levelZeroOrder, "1");
    }
    environment.set(primeChoice, primeTag(gpu) + '!');
    environment.unset(mesaChoice); // it would win over DRI_PRIME
    environment.set(ggmlMask, "0");
}

QStringList maskVariables(Vendor vendor) {
    if (vendor == Vendor::Nvidia)
        return {cudaMask};
    return (vendor == Vendor::Amd ? QStringList{rocrMask, hipMask, openClMask} : QStringList{levelZeroMask}) +
           QStringList{primeChoice, mesaChoice, ggmlMask};
}

} // namespace pairbench
