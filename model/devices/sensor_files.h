#pragma once

#include "model/devices/machine.h"
#include "model/devices/sample.h"

namespace pairbench {

Gap gapFromErrno(int error);

/// A file that holds one number, times `scale`.
SensorReading readSensor(const Machine& machine, const QString& path, double scale = 1);

/// The first of several files that gives a reading, else the most telling gap.
SensorReading readFirstSensor(const Machine& machine, const QStringList& paths, double scale = 1);

std::optional<double> valueOf(const SensorReading& reading);

/// The hwmon folder under `parent` that has one of these names; its number is arbitrary.
QString findHwmon(const Machine& machine, const QString& parent, const QStringList& names);

/// Turns a growing counter into its rate per second.
class CounterRate {
public:
    SensorReading update(const SensorReading& counter, double now);

private:
    std::optional<double> m_last;
    double m_lastTime = 0;
};

} // namespace pairbench
