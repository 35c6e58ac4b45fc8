#pragma once

#include "model/verdict/summary.h"

namespace pairbench {

/// A test case for each row. Rejected is a failure, invalid an error, and inconclusive is skipped.
QByteArray toJunit(const Summary& summary);

} // namespace pairbench
