#pragma once

#include "model/core/method.h"
#include "model/plan/field.h"

namespace pairbench {

/// A cost ratio, written as 1.05, 5%, -5% or 1.5x.
std::optional<double> readLimit(const Field& field, Method method);

/// A cost ratio as a plan must spell it.
QString limitInPlan(double ratio);

} // namespace pairbench
