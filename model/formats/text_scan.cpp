#include "model/formats/text_scan.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>

namespace pairbench {
namespace {

constexpr auto isBlank = [](char letter) { return letter == ' ' || letter == '\t'; };

} // namespace

bool mentions(std::string_view text, std::string_view word) {
    return !text.empty() && ::memmem(text.begin(), text.size(), word.begin(), word.size()) != nullptr;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::optional<double> numberIn(std::string_view text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() && std::isfinite(value) ? std::optional(value)
                                                                             : std::nullopt;
}

bool isWholeNumber(std::string_view text) {
    return !text.empty() &&
           std::ranges::all_of(text, [](char letter) { return letter >= '0' && letter <= '9'; });
}

std::pair<std::optional<double>, std::string_view> splitAmount(std::string_view text) {
    text = trimmed(text);
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    const std::string_view rest(end, text.end());
    if (error != std::errc() || !std::isfinite(value) ||
        (rest.starts_with(',') && isWholeNumber(rest.substr(1, 1))))
        return {std::nullopt, text};
    return {value, trimmed(rest)};
}

std::string_view textAfter(std::string_view text, std::string_view mark) {
    const size_t at = text.find(mark);
    return at == std::string_view::npos ? std::string_view() : trimmed(text.substr(at + mark.size()));
}

bool equalsIgnoringCase(std::string_view some, std::string_view other) {
    return some.size() == other.size() &&
           QByteArrayView(some).compare(QByteArrayView(other), Qt::CaseInsensitive) == 0;
}

std::string_view withoutZeroFraction(std::string_view text) {
    const size_t point = text.find('.');
    const bool isWhole = point != std::string_view::npos && isWholeNumber(text.substr(0, point)) &&
                         text.find_first_not_of('0', point + 1) == std::string_view::npos;
    return isWhole ? text.substr(0, point) : text;
}

QString metricNameOf(std::string_view label) {
    return textOf(label).simplified().toLower().replace(' ', '_').replace('-', '_');
}

void splitWords(std::string_view line, std::vector<std::string_view>& words) {
    constexpr size_t mostWords = 10'000; // beyond them it is no row of any tool
    words.clear();
    for (auto start = std::ranges::find_if_not(line, isBlank);
         start != line.end() && words.size() < mostWords;) {
        const auto end = std::find_if(start, line.end(), isBlank);
        words.emplace_back(start, end);
        start = std::find_if_not(end, line.end(), isBlank);
    }
}

std::optional<std::string_view> Lines::next() {
    if (m_rest.empty())
        return std::nullopt;
    const std::string_view line(m_rest.begin(), std::ranges::find_if(m_rest, [](char letter) {
                                    return letter == '\n' || letter == '\r';
                                }));
    m_rest.remove_prefix(line.size());
    m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : std::min<size_t>(m_rest.size(), 1));
    ++m_number;
    return trimmed(line);
}

} // namespace pairbench
