#pragma once

#include "model/plan/plan.h"

namespace pairbench {

/// The largest absolute error between the numbers of two files, or where they first differ by more than
/// the tolerance allows. Everything but their numbers must be the same.
Result<double> compareOutputFiles(const QString& expected, const QString& actual,
                                  const Tolerances& tolerance);

} // namespace pairbench
