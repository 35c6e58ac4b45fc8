#include "model/devices/fdinfo.h"

namespace pairbench {
namespace {

double bytesOf(double number, const QByteArray& value) {
    return number * (value.endsWith("MiB") ? 0x1p20 : value.endsWith("KiB") ? 0x1p10 : 1);
}

} // namespace

std::optional<DrmHandle> parseFdinfo(const QByteArray& text) {
    DrmHandle handle;
    QMap<QString, double> memoryByRegion; // drm-memory-X and drm-resident-X describe the same buffers
    for (const QByteArray& line : text.split('\n')) {
        if (!line.startsWith("drm-"))
            continue;
        const qsizetype colon = line.indexOf(':');
        const QString key = QString::fromLatin1(line.left(colon));
        const QByteArray value = line.mid(colon + 1).trimmed();
        const double number =
            value.left(value.indexOf(' ') < 0 ? value.size() : value.indexOf(' ')).toDouble();
        QString rest;
        const auto hasPrefix = [&](QLatin1String prefix) {
            rest = key.mid(prefix.size());
            return key.startsWith(prefix);
        };
        if (key == "drm-pdev")
            handle.device = QString::fromLatin1(value);
        else if (key == "drm-client-id")
            handle.clientId = QString::fromLatin1(value);
        else if (hasPrefix(QLatin1String("drm-engine-capacity-")))
            handle.engines[rest].capacity = std::max(number, 1.0);
        else if (hasPrefix(QLatin1String("drm-engine-")) || hasPrefix(QLatin1String("drm-cycles-")))
            handle.engines[rest].used = number;
        else if (hasPrefix(QLatin1String("drm-total-cycles-")))
            handle.engines[rest].total = number;
        else if ((hasPrefix(QLatin1String("drm-memory-")) || hasPrefix(QLatin1String("drm-resident-"))) &&
                 rest != "cpu")
            memoryByRegion[rest] = bytesOf(number, value);
    }
    for (const double bytes : memoryByRegion)
        handle.memoryBytes = handle.memoryBytes.value_or(0) + bytes;
    return handle.clientId.isEmpty() ? std::nullopt : std::optional(handle);
}

} // namespace pairbench
