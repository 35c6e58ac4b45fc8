#pragma once

#include "model/core/json.h"
#include "model/plan/plan.h"

namespace pairbench {

struct Reading {
    std::vector<Measurement> measurements;
    Json reports = Json::array(); // what was read, when it is small enough to keep in the journal
};

/// Finds the metrics that a workload's entries define. One that is not there is left out; one that is no
/// finite number is kept without a value. Whether either matters is for the gates to say.
using Reader = Result<Reading> (*)(const QByteArray& text, const Workload& workload);

/// Null for `wall`, which reads no output.
Reader readerFor(ReaderKind kind);

/// A workload's bytes without colour codes, and as UTF-8 if a byte-order mark says they were not.
QByteArray plainOutput(const QByteArray& bytes);

} // namespace pairbench
