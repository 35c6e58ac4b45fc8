#pragma once

#include "model/core/json.h"

namespace pairbench {

// JSON as people and Python write it: with a byte-order mark, any line ending, and bare NaN.

Result<Json> parseUserJson(const QByteArray& bytes);
Result<Json> loadUserJson(const QString& path);

/// A list of objects, from a JSON array or from JSON Lines.
Result<Json> loadRecords(const QString& path);

} // namespace pairbench
