#include "model/core/units.h"

#include <QHash>
#include <QRegularExpression>

namespace pairbench {
namespace {

const QHash<QString, double>& nanosecondsPerUnit() {
    static const QHash<QString, double> units{{"ns", 1}, {"us", 1e3}, {"ms", 1e6}, {"s", 1e9}};
    return units;
}

} // namespace

QString canonicalUnit(const QString& unit) {
    static const QHash<QString, QString> spellings{{"nsec", "ns"},  {"\u00b5s", "us"}, {"\u03bcs", "us"},
                                                   {"usec", "us"},  {"msec", "ms"},    {"sec", "s"},
                                                   {"seconds", "s"}};
    return spellings.value(unit.trimmed(), unit.trimmed());
}

bool isTimeUnit(const QString& unit) {
    return nanosecondsPerUnit().contains(unit);
}

bool isRateUnit(const QString& unit) {
    static const QRegularExpression rate(
        R"((?:(?:/| per )(?:[nuµm]?s|sec(?:ond)?|min(?:ute)?|h(?:our|r)?)|flops|\A[kmgtp]?(?:i?ops|[fbtqr]ps|hz))\z)",
        QRegularExpression::CaseInsensitiveOption);
    return unit.contains(rate);
}

std::optional<double> convertUnit(double value, const QString& from, const QString& to) {
    if (from == to)
        return value;
    if (!isTimeUnit(from) || !isTimeUnit(to))
        return std::nullopt;
    const double source = nanosecondsPerUnit()[from];
    const double target = nanosecondsPerUnit()[to];
    // Powers of ten above 1 are exact, their inverses are not.
    return source > target ? value * (source / target) : value / (target / source);
}

} // namespace pairbench
