#include "model/formats/json_scan.h"

#include <array>
#include <charconv>
#include <cmath>

namespace pairbench {
namespace {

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
            if (!isValue || ++depth > maxScannedDepth)
                return at;
        } else if ((letter == '}' || letter == ']') && --depth == 0) {
            return at + 1;
        }
        if (!isSpace(letter))
            previous = letter;
    }
    return text.size();
}

// Not a number, out of range, or a whole number of more than 64 bits.
bool needsQuotes(QByteArrayView word) {
    double value = 0;
    const auto [end, error] =
        std::from_chars(word.begin() + (word.startsWith('+') ? 1 : 0), word.end(), value);
    const bool isWhole = std::ranges::none_of(
        word, [](char letter) { return letter == '.' || letter == 'e' || letter == 'E'; });
    return end == word.end() && error != std::errc::invalid_argument &&
           (error != std::errc() || !std::isfinite(value) || (isWhole && std::abs(value) >= 0x1p64));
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

bool areSeparateResults(QByteArrayView earlier, QByteArrayView later) {
    const QByteArrayView gap(earlier.end(), later.begin());
    if (const char* next = std::ranges::find_if_not(gap, isSpace); next != gap.end() && *next == ',')
        return true;
    const Json one = parseLenientJson(earlier).value_or(Json());
    const Json other = parseLenientJson(later).value_or(Json());
    const auto differs = [&](const char* key) {
        return !memberOf(one, key).is_null() && !memberOf(other, key).is_null() && one[key] != other[key];
    };
    const auto differsInText = [&](const char* key) {
        return memberOf(one, key).is_string() && differs(key);
    };
    return std::ranges::any_of(std::array{"name", "case", "benchmark", "test", "kernel", "op", "operation",
                                          "id", "label", "model", "workload", "dtype"},
                               differsInText) ||
           std::ranges::any_of(std::array{"size", "shape", "config", "params", "batch_size"}, differs);
}

QString startOf(QByteArrayView object) {
    return excerpt(QString::fromUtf8(object.first(std::min<qsizetype>(object.size(), 800))).simplified(),
                   200);
}

Text describeUnreadResult(QByteArrayView object) {
    return Text::tr(
               "the output holds several results, in an array or one after another, and only the last would "
               "be read, not %1; print one object, or read them as cases with “reader: regex”")
        .with(startOf(object));
}

bool isNestedTooDeeply(QByteArrayView text) {
    int depth = 0;
    char previous = ':';
    for (qsizetype at = 0; at < text.size() && depth <= maxScannedDepth; ++at) {
        const char letter = text[at];
        if (letter == '"')
            at = stringEnd(text, at);
        else if (letter == '{' ||
                 letter == '[') // one that stands for no value is part of a log, and starts afresh
            depth = previous == ':' || previous == ',' || previous == '[' ? depth + 1 : 1;
        else if (letter == '}' || letter == ']')
            depth = std::max(depth - 1, 0);
        previous = isSpace(letter) ? previous : letter;
    }
    return depth > maxScannedDepth;
}

Result<Json> parseLenientJson(QByteArrayView text) {
    Result<Json> strict = parseJson(text);
    return strict ? strict : parseJson(repairJson(text));
}

QByteArray repairJson(QByteArrayView text) {
    QByteArray repaired;
    repaired.reserve(text.size());
    for (qsizetype at = 0; at < text.size();) {
        qsizetype end = text[at] == '"' ? std::min(stringEnd(text, at) + 1, text.size()) : at + 1;
        const bool isWord = isWordLetter(text[at]);
        while (isWord && end < text.size() && isWordLetter(text[end]))
            ++end;
        const QByteArrayView token = text.sliced(at, end - at);
        if (isWord && needsQuotes(token))
            repaired.append(R"("\u0000)").append(token).append('"');
        else
            repaired.append(token);
        at = end;
    }
    return repaired.isValidUtf8() ? repaired : QString::fromUtf8(QByteArrayView(repaired)).toUtf8();
}

QString rawToken(const Json& value) {
    if (value.is_string() && value.get_ref<const std::string&>().starts_with(bareTokenMark))
        return value.get<QString>().mid(1);
    return QString::fromUtf8(toJsonLine(value)).trimmed();
}

Json withPlainTokens(Json json) {
    if (json.is_string() && json.get_ref<const std::string&>().starts_with(bareTokenMark))
        return rawToken(json);
    if (json.is_structured()) {
        for (Json& child : json)
            child = withPlainTokens(std::move(child));
    }
    return json;
}

} // namespace pairbench
