#include "model/readers/json_scan.h"

#include "model/core/numbers.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

constexpr int maxDepth = 200;
constexpr char tokenMark = '\0';

bool isSpace(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r';
}

bool isWordLetter(char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z') || letter == '+' || letter == '-' || letter == '.';
}

// The position of the closing quote, or of the line's end when there is none.
qsizetype stringEnd(QByteArrayView text, qsizetype opening) {
    qsizetype at = opening + 1;
    while (at < text.size() && text[at] != '"' && text[at] != '\n')
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at, text.size());
}

// Only {"key": opens an object, so that braces in a log are passed over.
bool opensObject(QByteArrayView text, qsizetype brace) {
    const auto skipSpace = [&](qsizetype at) {
        while (at < text.size() && isSpace(text[at]))
            ++at;
        return at;
    };
    const qsizetype key = skipSpace(brace + 1);
    if (key >= text.size() || text[key] != '"')
        return false;
    const qsizetype colon = skipSpace(stringEnd(text, key) + 1);
    return colon < text.size() && text[colon] == ':';
}

// Where the object ends: past its closing brace, or where it plainly broke off.
qsizetype objectEnd(QByteArrayView text, qsizetype opening) {
    int depth = 0;
    char previous = ':';
    for (qsizetype at = opening; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            at = stringEnd(text, at);
            if (at == text.size() || text[at] == '\n')
                return at;
        } else if (letter == '{' || letter == '[') {
            const bool isValue = previous == ':' || previous == ',' || previous == '[';
            if (!isValue || ++depth > maxDepth)
                return at;
        } else if ((letter == '}' || letter == ']') && --depth == 0) {
            return at + 1;
        }
        if (!isSpace(letter))
            previous = letter;
    }
    return text.size();
}

bool isNonFinite(QByteArrayView word) {
    static const QRegularExpression named(R"(\A[+-]?(nan|inf|infinity)\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression number(R"(\A-?\d+(\.\d+)?([eE][+-]?\d+)?\z)");
    const QString text = QString::fromLatin1(word);
    return !parseNumber(text) && (text.contains(named) || text.contains(number));
}

} // namespace

std::vector<QByteArrayView> findJsonObjects(QByteArrayView text) {
    std::vector<QByteArrayView> objects;
    for (qsizetype at = text.indexOf('{'); at >= 0;) {
        qsizetype next = at + 1;
        if (opensObject(text, at)) {
            next = objectEnd(text, at);
            objects.push_back(text.sliced(at, next - at));
        }
        at = next < text.size() ? text.indexOf('{', next) : -1;
    }
    return objects;
}

Result<Json> parseLenientJson(QByteArrayView text) {
    if (Result<Json> strict = parseJson(text))
        return strict;
    QByteArray repaired;
    for (qsizetype at = 0; at < text.size();) {
        qsizetype end = text[at] == '"' ? std::min(stringEnd(text, at) + 1, text.size()) : at + 1;
        const bool isWord = isWordLetter(text[at]);
        while (isWord && end < text.size() && isWordLetter(text[end]))
            ++end;
        const QByteArrayView token = text.sliced(at, end - at);
        if (isWord && isNonFinite(token))
            repaired.append(R"("\u0000)").append(token).append('"');
        else
            repaired.append(token);
        at = end;
    }
    return parseJson(QString::fromUtf8(QByteArrayView(repaired)).toUtf8());
}

QString rawToken(const Json& value) {
    if (value.is_string() && value.get_ref<const std::string&>().starts_with(tokenMark))
        return value.get<QString>().mid(1);
    return QString::fromUtf8(toJsonLine(value)).trimmed();
}

Json withPlainTokens(Json json) {
    if (json.is_string() && json.get_ref<const std::string&>().starts_with(tokenMark))
        return rawToken(json);
    if (json.is_structured()) {
        for (Json& child : json)
            child = withPlainTokens(std::move(child));
    }
    return json;
}

} // namespace pairbench
