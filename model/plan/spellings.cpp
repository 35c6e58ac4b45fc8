#include "model/plan/spellings.h"

#include <QStringList>

#include <algorithm>
#include <cstring>

namespace pairbench {

namespace {

constexpr qsizetype longestRespelled = 500; // a pattern has a limit on its size
constexpr qsizetype shortestStart = 4;

bool isPlain(char32_t letter) {
    return letter < 128 && QChar::isLetterOrNumber(letter);
}

// Over bytes that are read as Latin-1.
QString patternOf(char32_t letter) {
    if (isPlain(letter))
        return QChar(static_cast<char16_t>(letter));
    const QString text = QString::fromUcs4(&letter, 1);
    QString raw;
    QString percent;
    QString escaped;
    for (const char byte : text.toUtf8()) {
        const QString hex = QByteArray(1, byte).toHex();
        raw += "\\x" + hex;
        percent += "%(?:25)?" + hex;
    }
    for (const QChar unit : text)
        escaped += R"(\\+u)" + QString::number(unit.unicode(), 16).rightJustified(4, '0');
    QStringList ways{R"(\\*)" + raw, "(?i:" + percent + '|' + escaped + ')'};
    if (letter == '\'')
        ways = QStringList{R"('\\+'')", R"('\\*"'\\*"')"} + ways;
    if (letter == ' ')
        ways << R"(\+)";
    if (letter == '\n' || letter == '\t' || letter == '\r')
        ways << R"(\\+[ntr])";
    return "(?:" + ways.join('|') + ')';
}

qsizetype find(const QByteArray& text, QByteArrayView part, qsizetype from = 0) {
    const void* hit = ::memmem(text.constData() + from, text.size() - from, part.data(), part.size());
    return hit ? static_cast<const char*>(hit) - text.constData() : -1;
}

} // namespace

Spellings::Spellings(const QString& value) : m_bytes(value.toUtf8()) {
    QString pattern;
    QByteArray run;
    for (const char32_t letter : value.toUcs4()) {
        pattern += patternOf(letter);
        run = isPlain(letter) ? run + static_cast<char>(letter) : QByteArray();
        m_core = run.size() > m_core.size() ? run : m_core;
    }
    if (m_core != m_bytes && value.size() <= longestRespelled)
        m_pattern.setPattern(pattern);
}

std::vector<Spellings::Span> Spellings::findIn(const QByteArray& text) const {
    std::vector<Span> found;
    if (m_pattern.pattern().isEmpty()) {
        for (qsizetype at = 0; (at = find(text, m_bytes, at)) >= 0; at += m_bytes.size())
            found.push_back({at, m_bytes.size()});
    } else if (find(text, m_core) >= 0) {
        for (const QRegularExpressionMatch& match : m_pattern.globalMatch(QString::fromLatin1(text)))
            found.push_back({match.capturedStart(), match.capturedLength()});
    }
    findCutOff(text, found);
    return found;
}

// Messages shorten what they quote, and so does the launcher with a flood.
void Spellings::findCutOff(const QByteArray& text, std::vector<Span>& found) const {
    for (const QByteArrayView cut : {"…", "\n[pairbench: log truncated"}) {
        for (qsizetype end = 0; (end = find(text, cut, end)) >= 0; ++end) {
            qsizetype size = std::min(m_bytes.size() - 1, end);
            while (size >= shortestStart &&
                   !m_bytes.startsWith(QByteArrayView(text).sliced(end - size, size)))
                --size;
            if (size >= shortestStart)
                found.push_back({end - size, size});
        }
    }
}

} // namespace pairbench
