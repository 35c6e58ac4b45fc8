#pragma once

#include <QString>

#include <optional>
#include <string_view>
#include <vector>

namespace pairbench {

// Scanning without copies or regular expressions: a result file may have millions of lines.

bool mentions(std::string_view text, std::string_view word);
std::string_view trimmed(std::string_view text);
/// A finite number that fills the whole text.
std::optional<double> numberIn(std::string_view text);
bool isWholeNumber(std::string_view text);

/// The number that the text starts with, and what follows it without blanks: 1.5 and "ms" for " 1.5 ms".
std::pair<std::optional<double>, std::string_view> splitAmount(std::string_view text);
/// What follows the first `mark`, trimmed; empty without one.
std::string_view textAfter(std::string_view text, std::string_view mark);
bool equalsIgnoringCase(std::string_view some, std::string_view other);
/// As a part of a case's name: 1024.000000, as pandas writes it, is 1024.
std::string_view withoutZeroFraction(std::string_view text);
/// "GPU Compute Time" gives gpu_compute_time.
QString metricNameOf(std::string_view label);

/// Replaces the content of `words`, so that one vector serves every line.
void splitWords(std::string_view line, std::vector<std::string_view>& words);
/// From the start of one word of a line to the end of another.
inline std::string_view spanOf(std::string_view first, std::string_view last) {
    return {first.begin(), last.end()};
}

inline QString textOf(std::string_view bytes) {
    return QString::fromUtf8(QByteArrayView(bytes));
}

/// The lines of a text, trimmed. A carriage return ends a line too: progress bars use it.
class Lines {
public:
    explicit Lines(std::string_view text) : m_rest(text) {}
    std::optional<std::string_view> next();
    int number() const { return m_number; }

private:
    std::string_view m_rest;
    int m_number = 0;
};

} // namespace pairbench
