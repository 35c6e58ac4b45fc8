#pragma once

#include "model/core/json.h"
#include "model/core/run_record.h"

#include <variant>

namespace pairbench {

/// A line of the journal that allows one workload more pairs than its plan.
struct Extension {
    QString campaign{};
    QString workload{};
    int pairs = 0; // for each case that is undecided
    std::optional<double> seconds{};
    QString caseGlob = "*";
    double started = 0;
};

/// A line with no kind is a run.
using JournalEntry = std::variant<RunRecord, Extension>;

Json toJson(const Extension& extension);
Result<JournalEntry> entryFromJson(const Json& json);

/// Of a line as it is written, without parsing it.
bool isRunLine(QByteArrayView line);

} // namespace pairbench
