#pragma once

#include "model/core/text.h"

namespace pairbench {

/// "did you mean …?" with the nearest known name, or a list of the names when none is near.
Text suggestion(const QString& typed, const QStringList& known);

/// The one of `others` that shares most of its start and end with `name`; empty when none shares half.
QString lookAlike(const QString& name, const QStringList& others);

} // namespace pairbench
