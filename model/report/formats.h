#pragma once

#include "model/verdict/summary.h"

namespace pairbench {

// Numbers for people. They always use a decimal point, so that they can be pasted into a plan.

/// In a unit that suits `scale`, which lets two values share one unit.
QString formatValue(double value, const QString& unit, double scale, int digits = 4);
QString formatRatio(double ratio);
/// A ratio as a signed change: 1.061 is "+6.1%".
QString formatChange(double ratio);
/// The same without a sign.
QString formatSize(double ratio);
/// With every digit that the plan gave: 1.0325 is "+3.25%".
QString formatLimit(double limit);

QString formatConfidence(double confidence);
Text formatDuration(double seconds);
/// The first of 1, 2, 5, 10, 20 and so on that is no smaller: the distance between an axis's ticks.
double roundStep(double rough);

/// For what is stored or exported, which must read the same everywhere.
QString formatUniversalMoment(double seconds);
/// Local time, from seconds since 1970.
QString formatMoment(double seconds);

} // namespace pairbench
