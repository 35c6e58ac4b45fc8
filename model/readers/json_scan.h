#pragma once

#include "model/core/json.h"

namespace pairbench {

/// Stretches of text that look like top-level JSON objects, in order. They need not be valid.
std::vector<QByteArrayView> findJsonObjects(QByteArrayView text);

/// Parses JSON that may hold bare NaN or Infinity, numbers out of range, or bytes that are not UTF-8.
Result<Json> parseLenientJson(QByteArrayView text);

/// A value as the program wrote it, including the tokens that parseLenientJson() let through.
QString rawToken(const Json& value);

/// The same document with those tokens as ordinary strings.
Json withPlainTokens(Json json);

} // namespace pairbench
