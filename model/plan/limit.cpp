#include "model/plan/limit.h"

#include "model/core/numbers.h"

#include <cmath>

namespace pairbench {

namespace {

constexpr double leastAmbiguous = 2; // a bare 3 is as likely to mean 3% as three times the cost

} // namespace

std::optional<double> readLimit(const Field& field, Method method) {
    const std::optional<QString> text = field.text();
    if (!text)
        return std::nullopt;
    const QString written = text->trimmed().replace(u'\u2212', '-');
    const bool isPercent = written.endsWith('%');
    const bool isFactor = written.endsWith('x', Qt::CaseInsensitive) || written.endsWith(u'×');
    const std::optional<double> number = parseNumber(written.chopped(isPercent || isFactor ? 1 : 0));
    // Rounded, so that 3% is the very number that 1.03 is.
    const double ratio =
        isPercent ? std::round((100 + number.value_or(0)) * 1e10) / 1e12 : number.value_or(0);
    if (!number && written.contains(','))
        field.fail(Text::tr("“%1” is not a number here; use a decimal point and no separators")
                       .with(excerpt(written)));
    else if (!number || ratio < 1e-9 || ratio > 1e9)
        field.fail(
            Text::tr("expected a limit such as 5%, -5%, 1.5x or 1.05, not “%1”").with(excerpt(written)));
    else if (!isPercent && !isFactor && ratio >= leastAmbiguous && method.refusesGuesses())
        field.fail(Text::tr("“%1” is ambiguous; write %1% to allow that many percent more, or %1x to allow "
                            "that many times the cost")
                       .with(written));
    else
        return ratio;
    return std::nullopt;
}

QString limitInPlan(double ratio) {
    return numberText(ratio) + (ratio >= leastAmbiguous ? "x" : "");
}

} // namespace pairbench
