#include "model/readers/printed_step.h"

#include "model/core/numbers.h"
#include "model/core/units.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace pairbench {

namespace {

constexpr double negligible = 1e-6;

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// `visit` takes a value and its spelling, and returns whether to go on.
void forEachNumber(QByteArrayView text, const auto& visit) {
    for (const char* at = text.begin(); (at = std::find_if(at, text.end(), isDigit)) != text.end();) {
        double value = 0;
        const char* end = std::from_chars(at, text.end(), value).ptr;
        if (!visit(value, QByteArrayView(at, end)))
            return;
        at = end;
    }
}

double stepOfShortest(double value) {
    return stepOf(numberText(value).toLatin1());
}

} // namespace

double stepOf(QByteArrayView number) {
    const char* exponent =
        std::ranges::find_if(number, [](char letter) { return letter == 'e' || letter == 'E'; });
    const char* point = std::find(number.begin(), exponent, '.');
    const int power = exponent == number.end() ? 0 : QByteArrayView(exponent + 1, number.end()).toInt();
    return std::pow(10.0, static_cast<double>(power - std::count_if(point, exponent, isDigit)));
}

void noteStep(Measurement& measurement, double step, const QString& impliedUnit) {
    const double value = std::abs(measurement.value.value_or(0));
    if (value > 0 && std::isfinite(step) && step > value * negligible &&
        (value != std::floor(value) || isTimed(measurement.key.name, measurement.unit) ||
         isTimed({}, impliedUnit)))
        measurement.step = step;
}

double PrintedNumbers::stepAfter(QByteArrayView label, double value) const {
    double step = stepOfShortest(value);
    forEachNumber(m_text.sliced(std::max<qsizetype>(m_text.indexOf(label), 0)),
                  [&](double found, QByteArrayView spelling) {
                      step = found == value ? stepOf(spelling) : step;
                      return found != value;
                  });
    return step;
}

double PrintedNumbers::finestStep(double value) {
    const double shortest = stepOfShortest(value);
    if (shortest <= std::abs(value) * negligible)
        return 0;
    forEachNumber(std::exchange(m_text, {}), [this](double found, QByteArrayView spelling) {
        m_finest[found] = std::min(m_finest.value(found, INFINITY), stepOf(spelling));
        return true;
    });
    return m_finest.value(value, shortest);
}

} // namespace pairbench
