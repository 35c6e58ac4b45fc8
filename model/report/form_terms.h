#pragma once

#include "model/core/text.h"

namespace pairbench {

/// Advice, translated, with each plan key replaced by the label of its field.
QString inFormTerms(const Text& advice);

} // namespace pairbench
