#pragma once
#include "model/core/problem.h"

namespace pairbench {

/// Advice, translated, with each plan key replaced by the label of its field.
QString inFormTerms(const Text& advice);

/// The same for problems, which then name a field's label in place of their file, line and key.
Problems inFormTerms(Problems problems);

} // namespace pairbench
