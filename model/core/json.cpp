#include "model/core/json.h"

#include "model/core/files.h"

namespace pairbench {
namespace {

constexpr int maxDepth = 256;

// Copying and writing a value recurse, so a bottomless one would overflow the stack later. The parser's
// own callback could count too, but makes long arrays quadratic.
bool isTooDeep(QByteArrayView text) {
    int depth = 0;
    bool inString = false;
    for (qsizetype at = 0; at < text.size() && depth <= maxDepth; ++at) {
        const char letter = text[at];
        if (letter == '"')
            inString = !inString;
        else if (inString)
            at += letter == '\\' ? 1 : 0;
        else if (letter == '[' || letter == '{')
            ++depth;
        else if (letter == ']' || letter == '}')
            --depth;
    }
    return depth > maxDepth;
}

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
    if (isTooDeep(text))
        return failure(Text::tr("not valid JSON: nested more than the limit of %1 levels").with(maxDepth));
    try {
        return Json::parse(text.begin(), text.end());
    } catch (const Json::parse_error& error) {
        const QByteArrayView before =
            text.first(std::clamp<qsizetype>(static_cast<qsizetype>(error.byte) - 1, 0, text.size()));
        return failure(Text::tr("not valid JSON: %1").with(jsonErrorText(error)), {},
                       static_cast<int>(before.count('\n')) + 1);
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

const Json& memberOf(const Json& object, QAnyStringView key) {
    static const Json null;
    const auto found = object.find(key.toString().toStdString());
    return found == object.end() ? null : *found;
}

bool isSameValue(const Json& some, const Json& other) {
    return nlohmann::json(some) == nlohmann::json(other);
}

QString plainText(const Json& value) {
    return value.is_null()     ? QString()
           : value.is_string() ? value.get<QString>()
                               : QString::fromUtf8(toJsonLine(value)).trimmed();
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

Json toJson(const Problems& problems) {
    return arrayOf(problems, [](const Problem& problem) {
        Json json{{"file", orNull(problem.file)},
                  {"line", problem.line > 0 ? Json(problem.line) : Json()},
                  {"field", orNull(problem.field)},
                  {"message", problem.message.english()}};
        if (!problem.log.isEmpty())
            json["log"] = problem.log;
        return json;
    });
}

Problems problemsFromJson(const Json& json) {
    Problems problems;
    for (const Json& item : json)
        problems.push_back({textAt(item, "message"), textAt(item, "file"),
                            optionalAt<int>(item, "line").value_or(0), textAt(item, "field"),
                            textAt(item, "log")});
    return problems;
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
