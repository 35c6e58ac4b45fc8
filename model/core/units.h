#pragma once

#include <QString>

#include <optional>

namespace pairbench {

/// One spelling for each unit of time: "µs" and "usec" become "us". Other units stay as they are.
QString canonicalUnit(const QString& unit);

bool isTimeUnit(const QString& unit);
/// Something per unit of time, such as t/s, it/min or GFLOPS.
bool isRateUnit(const QString& unit);

/// Empty when the two units do not measure the same thing.
std::optional<double> convertUnit(double value, const QString& from, const QString& to);

} // namespace pairbench
