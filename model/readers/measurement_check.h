#pragma once

#include "model/plan/plan.h"

namespace pairbench {

/// Whether a run's measurements can be judged: no key twice, and every gated value there, finite and
/// positive.
Result<void> checkMeasurements(const std::vector<Measurement>& measurements, const Workload& workload);

} // namespace pairbench
