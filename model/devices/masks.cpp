

#include "model/devices/masks.h"

namespace pairbench {
namespace {

using Gpus = std::vector<DeviceInfo>;

Gpus ofVendor(Gpus devices, Vendor vendor) {
    std::erase_if(devices, [&](const DeviceInfo& device) { return device.vendor != vendor; });
    return devices;
}

// ROCm counts each partition as a GPU of its own.
Gpus oneForEachPart(const Gpus& gpus) {
    Gpus split;
    for (const DeviceInfo& gpu : gpus) {
        if (gpu.parts.empty())
            split.push_back(gpu);
        for (const DevicePart& part : gpu.parts) {
            split.push_back(gpu);
            split.back().parts = {part};
            split.back().rocmIndex = part.rocmIndex;
        }
    }
    return split;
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
        const Gpus instances = entry.startsWith("MIG-") ? oneForEachPart(ordered) : Gpus();
        const auto instance = std::ranges::find_if(instances, [&](const DeviceInfo& gpu) {
            return !gpu.parts.empty() && gpu.parts.front().name.startsWith(entry, Qt::CaseInsensitive);
        });
        if (instance != instances.end()) {
            selected.push_back(*instance);
            continue;
        }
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
        narrow(gpuVariable::cuda, alike || m_environment.value(gpuVariable::cudaOrder) == "PCI_BUS_ID");
    }

    void applyAmd() {
        allowed = oneForEachPart(allowed);
        const bool orderKnown =
            std::ranges::all_of(allowed, [](const DeviceInfo& gpu) { return gpu.rocmIndex.has_value(); });
        std::ranges::stable_sort(allowed, {},
                                 [](const DeviceInfo& gpu) { return gpu.rocmIndex.value_or(INT_MAX); });
        narrow(gpuVariable::rocr, orderKnown);
        // These all index what ROCr left, and a runtime obeys only one of them.
        for (const QString& variable : {gpuVariable::hip, gpuVariable::openCl, gpuVariable::cuda}) {
            if (!m_environment.value(variable).isEmpty() &&
                !m_environment.value(variable).startsWith("GPU-")) {
                narrow(variable, orderKnown);
                break;
            }
        }
        applyVulkan();
    }

    void applyIntel() {
        if (!m_environment.value(gpuVariable::levelZero).isEmpty())
            narrow(gpuVariable::levelZero, m_environment.value(gpuVariable::levelZeroOrder) == "1");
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
        const QString prime = m_environment.value(gpuVariable::prime).remove('!');
        if (prime.startsWith("pci-"))
            std::erase_if(allowed, [&](const DeviceInfo& gpu) { return primeTag(gpu) != prime; });
        const QString ids = m_environment.value(gpuVariable::mesa).remove('!').toLower();
        const bool hasIds = !ids.isEmpty() && std::ranges::count(allowed, ids, &DeviceInfo::pciIds) == 1;
        if (hasIds)
            std::erase_if(allowed, [&](const DeviceInfo& gpu) { return gpu.pciIds != ids; });
        // The other forms count Vulkan's devices, software renderers included, in an order that we cannot
        // see.
        for (const auto& [variable, isTraced] :
             {std::pair{gpuVariable::ggml, (hasIds || prime.startsWith("pci-")) &&
                                               m_environment.value(gpuVariable::ggml) == "0"},
              {gpuVariable::mesa, hasIds},
              {gpuVariable::prime, prime.startsWith("pci-")}}) {
            if (m_environment.contains(variable) && !isTraced && unresolved.isEmpty())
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
    for (DeviceInfo& gpu : result.allowed)
        gpu.parts.resize(result.unresolved.contains(gpu.vendor) ? 0 : std::min<size_t>(gpu.parts.size(), 1));
    std::ranges::stable_sort(result.allowed, {}, &DeviceInfo::id);
    const auto repeats = std::ranges::unique(result.allowed, {}, &DeviceInfo::id);
    result.allowed.erase(repeats.begin(), repeats.end());
    return result;
}

bool hidesAllOf(Vendor vendor, const Environment& environment) {
    const QString& mask = vendor == Vendor::Nvidia ? gpuVariable::cuda : gpuVariable::rocr;
    return environment.contains(mask) &&
           (environment.value(mask).isEmpty() || environment.value(mask).startsWith('-'));
}

QString primeTag(const DeviceInfo& gpu) {
    return "pci-" + QString(gpu.id).replace(':', '_').replace('.', '_');
}

} // namespace pairbench
