#pragma once

#include <QString>
#include <QStringList>

#include <optional>

namespace pairbench {

// An enum gets its stored names from a function `namesOf(Enum)` that lists them in enumerator order.

template <typename Enum>
QString nameOf(Enum value) {
    return QString::fromLatin1(namesOf(value).at(static_cast<size_t>(value)));
}

template <typename Enum>
QStringList allNames() {
    QStringList names;
    for (const char* name : namesOf(Enum{}))
        names << QString::fromLatin1(name);
    return names;
}

template <typename Enum>
std::optional<Enum> fromName(const QString& name) {
    const auto names = namesOf(Enum{});
    for (size_t index = 0; index < names.size(); ++index) {
        if (name == QLatin1String(names[index]))
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

} // namespace pairbench
