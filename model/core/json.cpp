#include "model/core/json.h"

#include "model/core/files.h"

namespace pairbench {
namespace {

constexpr int maxDepth = 256;

QByteArray dump(const Json& json, int indent) {
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace)) + '\n';
}

} // namespace

QByteArray toJsonLine(const Json& json) {
    return dump(json, -1);
}

QByteArray toJsonDocument(const Json& json) {
    return dump(json, 2);
}

Result<Json> parseJson(QByteArrayView text) {
    // Copying and writing a value recurse, so a bottomless one would overflow the stack later.
    const auto limitDepth = [](int depth, Json::parse_event_t, Json&) {
        if (depth > maxDepth)
            throw std::length_error("nested more than 256 levels deep");
        return true;
    };
    try {
        return Json::parse(text.begin(), text.end(), limitDepth);
    } catch (const std::exception& error) {
        return failure(Text::tr("not valid JSON: %1").with(jsonErrorText(error)));
    }
}

Result<Json> readJsonFile(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    PAIRBENCH_TRY(bytes);
    Result<Json> json = parseJson(*bytes);
    if (!json)
        json.error().file = path;
    return json;
}

Json orNull(const QString& text) {
    return text.isEmpty() ? Json() : Json(text);
}

Json toJsonArray(const QStringList& texts) {
    return std::vector<QString>(texts.begin(), texts.end());
}

QString textAt(const Json& object, const char* key) {
    return optionalAt<QString>(object, key).value_or(QString());
}

QStringList stringListAt(const Json& object, const char* key) {
    const auto texts = optionalAt<std::vector<QString>>(object, key).value_or(std::vector<QString>());
    return {texts.begin(), texts.end()};
}

Json toJsonObject(const std::map<QString, QString>& entries) {
    Json object = Json::object();
    for (const auto& [key, value] : entries)
        object[key.toStdString()] = value;
    return object;
}

std::map<QString, QString> stringMapAt(const Json& object, const char* key) {
    std::map<QString, QString> entries;
    if (const auto found = object.find(key); found != object.end()) {
        for (const auto& [name, value] : found->items())
            entries[QString::fromStdString(name)] = value.get<QString>();
    }
    return entries;
}

QString jsonErrorText(const std::exception& error) {
    QString text = QString::fromUtf8(error.what());
    if (text.startsWith("[json.exception"))
        text = text.section("] ", 1);
    if (text.startsWith("parse error"))
        text = text.section(": ", 1);
    return excerpt(text, 200);
}

} // namespace pairbench
