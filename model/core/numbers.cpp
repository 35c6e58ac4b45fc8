#include "model/core/numbers.h"

#include <array>
#include <charconv>
#include <cmath>

namespace pairbench {

std::optional<double> parseNumber(const QString& text) {
    const QByteArray digits = text.trimmed().toUtf8();
    const char* first = digits.begin() + (digits.startsWith('+') && !digits.startsWith("+-") ? 1 : 0);
    double value = 0;
    const auto [end, error] = std::from_chars(first, digits.end(), value);
    if (error != std::errc() || end != digits.end() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

QString numberText(double value) {
    std::array<char, 40> digits{};
    const bool plain = std::abs(value) >= 1e-4 && std::abs(value) < 1e15;
    const auto written = std::to_chars(digits.begin(), digits.end(), value,
                                       plain ? std::chars_format::fixed : std::chars_format::general);
    return QString::fromLatin1(digits.data(), written.ptr - digits.data());
}

} // namespace pairbench
