#pragma once

#include "model/readers/reader.h"

namespace pairbench {

/// Reads each pattern's last match, or with a group named `case`, every match.
/// The number is the group `value`, else the first group without a name; a group `unit` gives its unit.
Result<Reading> readRegexOutput(const ReaderInput& input, const Workload& workload);

} // namespace pairbench
