#pragma once

#include "model/readers/reader.h"

namespace pairbench {

/// Whether a run's measurements can be judged: no key twice, and every gated value there, finite and
/// positive, unless it is a count of zero.
Result<void> checkMeasurements(const Reading& reading, const Workload& workload);

/// Turns a gated case's unusable value into that case's failure, so that the suite's others go on.
void setBadCasesAside(Reading& reading, const Workload& workload);

} // namespace pairbench
