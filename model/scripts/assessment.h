#pragma once

#include "model/core/json.h"

namespace pairbench {

struct AssessmentTerms {
    int pairs = 0;
    bool primary = false;
    bool runtime = false;
    bool memory = false; // peak memory must fall, and time is only a control
};

/// Judges records that were collected elsewhere by the median rule: `{accepted, reasons}`, and the
/// ratios when the records are fit to give them.
Json assessPairs(const Json& runs, const AssessmentTerms& terms);

} // namespace pairbench
