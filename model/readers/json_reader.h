#pragma once

#include "model/readers/reader.h"

namespace pairbench {

/// Reads the last JSON object of the text, on one line or many, among any other output.
Result<Reading> readJsonOutput(const ReaderInput& input, const Workload& workload);

/// The last JSON objects of the text, as many as are small enough to keep in the journal.
Json reportsIn(const QByteArray& text, const Workload& workload);

} // namespace pairbench
