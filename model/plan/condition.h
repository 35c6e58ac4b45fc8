#pragma once

#include "model/plan/field.h"

namespace pairbench {

/// A test of one value in a run's JSON. With no bounds it asks only that the value be there.
struct Condition {
    QString file{};    // in the run's folder; empty for the report that the reader read
    QString pointer{}; // empty for the whole document
    bool integer = false;
    std::optional<double> least{};
    std::optional<double> most{};
    std::optional<int> leastItems{};
    std::optional<int> mostItems{};
};

/// Limits something to the runs in which one condition holds and the other does not.
struct Guard {
    std::optional<Condition> when;
    std::optional<Condition> unless;

    explicit operator bool() const { return when || unless; }
};

/// What a run's output must be like for its measurements to count.
struct Requirement {
    Guard guard;
    Condition condition;
    QString identical; // instead of the condition: a glob of outputs that must all be equal
    QString message;
};

QString readJsonPointer(const Field& field);

/// `hasReport` says whether a condition may leave out its file.
Guard readGuard(const Field& parent, bool hasReport);
std::vector<Requirement> readRequirements(const Field& list, bool hasReport);

} // namespace pairbench
