#include "model/evidence/hardware_claim.h"

#include <QRegularExpression>

namespace pairbench {

bool namesOtherHardware(const ManifestEntry& entry, const DeviceInfo& device) {
    // "AMD" or "Intel" alone may be the processor.
    static const std::map<Vendor, QString> families{
        {Vendor::Amd, R"(radeon|instinct|mi ?\d{2,3}[ax]?|gfx\d\w+)"},
        {Vendor::Nvidia, R"(nvidia|geforce|quadro|tesla|[rg]tx ?\w*|[ahbv][12]00|sm ?\d{2,3}a?)"},
        {Vendor::Intel, R"(arc|iris)"}};
    const QString stated = entry.text(ComparisonField::Hardware).toLower().replace('_', ' ');
    const auto isNamed = [&](Vendor vendor) {
        return stated.contains(QRegularExpression("\\b(?:" + families.at(vendor) + ")\\b"));
    };
    return device.isGpu() && !isNamed(device.vendor) &&
           std::ranges::any_of(families, [&](const auto& family) { return isNamed(family.first); });
}

} // namespace pairbench
