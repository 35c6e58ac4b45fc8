#pragma once

#include <QString>
#include <QStringList>

#include <concepts>
#include <vector>

// Tells lupdate that a class is a translation context; see translations/CMakeLists.txt.
#define PAIRBENCH_TRANSLATION_CONTEXT(name)

namespace pairbench {

/// A sentence that is worded late: in English for stored files, translated for people.
class Text {
    PAIRBENCH_TRANSLATION_CONTEXT(pairbench::Text)

public:
    Text() = default;
    /// Users' own text, which is never translated and never searched for placeholders.
    Text(QString verbatim) : m_verbatim(std::move(verbatim)) {}
    Text(std::integral auto number) : m_verbatim(QString::number(number)) {}

    /// `source` must be a string literal; %1 to %9 stand for the arguments of with().
    static Text tr(const char* source);
    static Text join(std::vector<Text> parts, const QString& separator);

    template <typename... Arguments>
    [[nodiscard]] Text with(const Arguments&... arguments) const {
        Text filled = *this;
        (filled.m_parts.emplace_back(arguments), ...);
        return filled;
    }

    QString english() const { return render(false); }
    QString translated() const { return render(true); }
    bool isEmpty() const { return !m_source && m_parts.empty() && m_verbatim.isEmpty(); }

private:
    QString render(bool translate) const;

    const char* m_source = nullptr;
    QString m_verbatim; // the separator, when there are parts and no source
    std::vector<Text> m_parts;
};

/// Cuts users' text to a length that fits in a message.
QString excerpt(const QString& text, int maxLength = 60);

} // namespace pairbench
