#include "model/devices/device.h"

#include <QRegularExpression>

namespace pairbench {

QString pciAddress(unsigned domain, unsigned bus, unsigned device, unsigned function) {
    return QString::asprintf("%04x:%02x:%02x.%x", domain, bus, device, function);
}

bool namesDevice(const QString& name, const DeviceInfo& device) {
    static const QRegularExpression address(
        R"(\A(?:([0-9a-f]{1,8}):)?([0-9a-f]{1,2}):([0-9a-f]{1,2})\.([0-7])\z)");
    const QString lower = name.toLower();
    if (const QRegularExpressionMatch match = address.match(lower); match.hasMatch()) {
        const auto part = [&](int group) { return match.captured(group).toUInt(nullptr, 16); };
        return pciAddress(part(1), part(2), part(3), part(4)) == device.id;
    }
    const QString uuid = device.uuid.toLower();
    return lower == device.id || (!uuid.isEmpty() && (lower == uuid || "gpu-" + lower == uuid));
}

} // namespace pairbench
