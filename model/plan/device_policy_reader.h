#pragma once

#include "model/plan/field.h"
#include "model/plan/plan.h"
#include "model/plan/plan_values.h"

namespace pairbench {

DevicePolicy readDevicePolicy(const Field& document, const PlanValues& values);

} // namespace pairbench
