#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace pairbench {

/// What /proc/PID/fdinfo/FD says about one open handle on a DRM device.
struct DrmHandle {
    struct Engine {
        double used = 0;               // nanoseconds, or cycles
        std::optional<double> total{}; // cycles that have passed; empty when `used` is a time
        double capacity = 1;
    };

    QString device;
    QString clientId;
    QMap<QString, Engine> engines;
    std::optional<double> memoryBytes;
};

/// Empty for any other kind of file.
std::optional<DrmHandle> parseFdinfo(const QByteArray& text);

} // namespace pairbench
