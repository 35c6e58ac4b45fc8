#pragma once

#include "model/core/text.h"

namespace pairbench {

/// "did you mean …?" with the nearest known name, or a list of the names when none is near.
Text suggestion(const QString& typed, const QStringList& known);

} // namespace pairbench
