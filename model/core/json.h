#pragma once

#include "model/core/names.h"
#include "model/core/problem.h"

#include <QByteArray>
#include <nlohmann/json.hpp>

#include <map>
#include <optional>

namespace nlohmann {
template <>
struct adl_serializer<QString> {
    static void to_json(ordered_json& json, const QString& text) { json = text.toStdString(); }
    static void from_json(const ordered_json& json, QString& text) {
        text = QString::fromStdString(json.get<std::string>());
    }
};
} // namespace nlohmann

namespace pairbench {

using Json = nlohmann::ordered_json;

/// Both end with a newline, and replace bytes that are not UTF-8.
QByteArray toJsonLine(const Json& json);
QByteArray toJsonDocument(const Json& json);

/// Fails on bad syntax and on absurd nesting.
Result<Json> parseJson(QByteArrayView text);
Result<Json> readJsonFile(const QString& path);

template <typename Value>
Json orNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json orNull(const QString& text);
template <typename Range, typename Convert>
Json arrayOf(const Range& range, Convert convert) {
    Json array = Json::array();
    for (const auto& item : range)
        array.push_back(convert(item));
    return array;
}

Json toJsonArray(const QStringList& texts);
Json toJsonObject(const std::map<QString, QString>& entries);

/// Null when there is no such key, or no object.
const Json& memberOf(const Json& object, QAnyStringView key);

/// Equality in which the order of keys does not matter.
bool isSameValue(const Json& some, const Json& other);

/// A string as it is, null as nothing, and any other value as JSON.
QString plainText(const Json& value);

// These give nothing for a key that is absent or null, and throw Json::exception when it has another type.
QString textAt(const Json& object, const char* key);
QStringList stringListAt(const Json& object, const char* key);
std::map<QString, QString> stringMapAt(const Json& object, const char* key);

template <typename Value>
std::optional<Value> optionalAt(const Json& object, const char* key) {
    const auto found = object.find(key);
    if (found == object.end() || found->is_null())
        return std::nullopt;
    return found->template get<Value>();
}

/// Throws when the key is absent or names no enumerator.
template <typename Enum>
Enum enumAt(const Json& object, const char* key) {
    const std::optional<Enum> value = fromName<Enum>(object.at(key).get<QString>());
    if (!value)
        throw std::invalid_argument(std::string("unknown value of '") + key + "'");
    return *value;
}

Json toJson(const Problems& problems);
/// Throws std::exception on a key of the wrong type.
Problems problemsFromJson(const Json& json);

/// The library's message without its error code.
QString jsonErrorText(const std::exception& error);

} // namespace pairbench
