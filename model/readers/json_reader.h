#pragma once

#include "model/readers/reader.h"

namespace pairbench {

/// Reads the last JSON object of the text, on one line or many, among any other output.
Result<Reading> readJsonOutput(const QByteArray& text, const Workload& workload);

} // namespace pairbench
