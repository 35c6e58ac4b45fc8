#pragma once

#include "model/core/json.h"
#include "model/formats/plain_output.h"
#include "model/plan/plan.h"

#include <set>

namespace pairbench {

struct Reading {
    std::vector<Measurement> measurements;
    Json report{};                               // the object that the json reader read
    std::set<const MetricEntry*> inapplicable{}; // whose guard did not hold
    std::vector<Omission> omissions{};
    QString format{};               // as a run's record has it
    bool scalesUnits = false;       // the program picks each value's unit
    bool isPartial = false;         // as its input
    std::set<MetricKey> setAside{}; // unusable, and among the omissions
};

struct ReaderInput {
    QByteArray text;
    QString folder{};       // the run's own
    QString path{};         // of the report; empty for standard output
    bool isPartial = false; // the run was asked for only some cases
};

/// Finds the metrics that a workload's entries define. One that is not there is left out; one that is no
/// finite number is kept without a value. Whether either matters is for the gates to say.
using Reader = Result<Reading> (*)(const ReaderInput& input, const Workload& workload);

/// Null for `wall`, which reads no output.
Reader readerFor(ReaderKind kind);

} // namespace pairbench
