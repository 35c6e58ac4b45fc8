#pragma once

#include "model/core/text.h"

#include <QString>

#include <optional>

namespace pairbench {

/// One spelling for each unit of time: "µs" and "usec" become "us". Other units stay as they are.
QString canonicalUnit(const QString& unit);

bool isTimeUnit(const QString& unit);
/// Something per unit of time, such as t/s, it/min or GFLOPS.
bool isRateUnit(const QString& unit);

/// A time or a rate, by its unit or, without one, by a name such as p99_ms.
bool isTimed(const QString& name, const QString& unit);
/// A time, a size or an energy, of which less is better. Of anything else, nobody but the user knows that.
bool isCost(const QString& name, const QString& unit);
Text askForDirection(const QString& name);

/// Empty when the two units do not measure the same thing.
std::optional<double> convertUnit(double value, const QString& from, const QString& to);

} // namespace pairbench
