#include "model/core/text.h"

#include <QCoreApplication>

namespace pairbench {

Text Text::tr(const char* source) {
    Text text;
    text.m_source = source;
    return text;
}

Text Text::join(std::vector<Text> parts, const QString& separator) {
    std::erase_if(parts, [](const Text& part) { return part.isEmpty(); });
    Text text(parts.empty() ? QString() : separator);
    text.m_parts = std::move(parts);
    return text;
}

QString Text::render(bool translate) const {
    QStringList parts;
    for (const Text& part : m_parts)
        parts << part.render(translate);
    if (!m_source)
        return parts.isEmpty() ? m_verbatim : parts.join(m_verbatim);

    const QString pattern =
        translate ? QCoreApplication::translate("pairbench::Text", m_source) : QString::fromUtf8(m_source);
    // One pass, so that a "%1" inside an argument stays as it is.
    QString result;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number >= 1 && number <= parts.size()) {
            result += parts[number - 1];
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

QString excerpt(const QString& text, int maxLength) {
    if (text.size() <= maxLength)
        return text;
    return text.left(text[maxLength - 1].isHighSurrogate() ? maxLength - 1 : maxLength) + "…";
}

} // namespace pairbench
