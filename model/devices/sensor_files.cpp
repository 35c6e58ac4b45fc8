#include "model/devices/sensor_files.h"

#include "model/core/numbers.h"

#include <utility>

namespace pairbench {

Gap gapFromErrno(int error) {
    switch (error) {
    case ENOENT:
    case EOPNOTSUPP:
    case ENODATA:
        return Gap::Unsupported;
    case EACCES:
        return Gap::Denied;
    case ENODEV:
        return Gap::Gone;
    default: // amdgpu gives EPERM or EBUSY during a reset
        return Gap::Failed;
    }
}

SensorReading readSensor(const Machine& machine, const QString& path, double scale) {
    const KernelFile file = machine.read(path);
    if (!file)
        return std::unexpected(gapFromErrno(file.error()));
    const std::optional<double> value = parseNumber(QString::fromLatin1(*file));
    if (!value)
        return std::unexpected(Gap::Implausible);
    // Dividing by a power of ten is exact where multiplying by its inverse is not.
    return scale < 1 ? *value / std::round(1 / scale) : *value * scale;
}

SensorReading readFirstSensor(const Machine& machine, const QStringList& paths, double scale) {
    Gap gap = Gap::Unsupported;
    for (const QString& path : paths) {
        const SensorReading reading = readSensor(machine, path, scale);
        if (reading)
            return reading;
        gap = std::max(gap, reading.error());
    }
    return std::unexpected(gap);
}

std::optional<double> valueOf(const SensorReading& reading) {
    return reading ? std::optional(*reading) : std::nullopt;
}

QString findHwmon(const Machine& machine, const QString& parent, const QStringList& names) {
    for (const QString& entry : namesIn(parent, "hwmon*")) {
        const QString name = machine.text(parent + '/' + entry + "/name");
        if (name.isEmpty() || names.contains(name))
            return parent + '/' + entry;
    }
    return parent + "/absent";
}

SensorReading CounterRate::update(const SensorReading& counter, double now) {
    const std::optional<double> last = std::exchange(m_last, valueOf(counter));
    const double seconds = now - std::exchange(m_lastTime, now);
    if (!counter)
        return counter;
    if (!last || seconds <= 0 || *counter < *last) // a counter that wrapped starts anew
        return std::unexpected(Gap::Starting);
    return (*counter - *last) / seconds;
}

} // namespace pairbench
