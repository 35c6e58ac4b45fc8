#pragma once

#include "model/core/json.h"

namespace pairbench {

constexpr int maxScannedDepth = 200;
/// Starts a string that stands for a token which JSON does not allow.
constexpr char bareTokenMark = '\0';

/// Stretches of text that look like top-level JSON objects, in order. They need not be valid.
std::vector<QByteArrayView> findJsonObjects(QByteArrayView text);

/// Whether two of those objects are results of different things, not an older and a newer one of the same:
/// they stand in one array, or have different names.
bool areSeparateResults(QByteArrayView earlier, QByteArrayView later);

/// What to say of an object that areSeparateResults() tells from the last one.
Text describeUnreadResult(QByteArrayView object);
/// Enough of an object to know it by in a message.
QString startOf(QByteArrayView object);

/// Parses JSON that may hold bare NaN or Infinity, numbers out of range, or bytes that are not UTF-8.
Result<Json> parseLenientJson(QByteArrayView text);

/// The same as strict JSON, with each such token turned into a marked string.
QByteArray repairJson(QByteArrayView text);

/// Whether brackets open deeper than findJsonObjects() follows them.
bool isNestedTooDeeply(QByteArrayView text);

/// A value as the program wrote it, including the tokens that parseLenientJson() let through.
QString rawToken(const Json& value);

/// The same document with those tokens as ordinary strings.
Json withPlainTokens(Json json);

} // namespace pairbench
