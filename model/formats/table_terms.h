#pragma once

#include "model/core/measurement.h"

namespace pairbench {

/// What a user says about a table that does not describe itself.
struct TableTerms {
    std::optional<Better> better{};
    QStringList keyColumns{};
    QStringList valueColumns{}; // the main one first
};

} // namespace pairbench
