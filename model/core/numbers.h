#pragma once

#include <QString>

#include <optional>

namespace pairbench {

/// A finite decimal number with a point, whatever the locale. No group separators.
std::optional<double> parseNumber(const QString& text);

/// The shortest text that parseNumber() reads back exactly.
QString numberText(double value);

} // namespace pairbench
