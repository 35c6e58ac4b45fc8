#include "model/core/units.h"

#include <QHash>
#include <QRegularExpression>

namespace pairbench {
namespace {

const QHash<QString, double>& nanosecondsPerUnit() {
    static const QHash<QString, double> units{{"ns", 1}, {"us", 1e3}, {"ms", 1e6}, {"s", 1e9}};
    return units;
}

QRegularExpression ignoringCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

bool isNamedAsRate(const QString& name) {
    static const QRegularExpression rate = ignoringCase(
        R"((?:per[_ -]?|/)(?:[nuµm]?s|sec(?:ond)?s?|min(?:ute)?)\z|(?<!time|latency|duration|elapsed)[_-]s\z|flops|throughput|bandwidth|[fbtqr]ps\z)");
    return name.contains(rate);
}

// Also for each of something, as in ns/op, and with a qualifier, as in p99-ns.
bool isTime(const QString& name, const QString& unit) {
    static const QRegularExpression byUnit = ignoringCase(
        R"((?:\A|[_ -])(?:[pnuµμm]?s(?:ecs?)?|(?:nano|micro|milli)?seconds?|min(?:utes?)?|h|hours?)(?:/[\w-]+)?\z)");
    static const QRegularExpression byName = ignoringCase(
        R"((?:\A|[_. /-])(?:[num]s|secs?|seconds|(?:run|wall|cpu)?time|latency|duration|elapsed))"
        R"((?:_per_\w+|_(?:s|p\d+|mean|median|avg|min|max))?\z)");
    return unit.isEmpty() ? name.contains(byName) && !isNamedAsRate(name)
                          : unit.contains(byUnit) && !isRateUnit(unit);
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

bool isTimed(const QString& name, const QString& unit) {
    return isTime(name, unit) || isRateUnit(unit) || (unit.isEmpty() && isNamedAsRate(name));
}

bool isCost(const QString& name, const QString& unit) {
    static const QRegularExpression byUnit = ignoringCase(
        R"((?:\A|[_ -])(?:[kmgt]i?b|b|bytes?|[km]?j|joules?|allocs|allocations|cycles|instructions)(?:/op)?\z)");
    return isTimeUnit(unit) || isTime(name, unit) || (unit.isEmpty() ? name : unit).contains(byUnit);
}

Text askForDirection(const QString& name) {
    return Text::tr("“%1” is gated, but nothing says which way is better; give its entry under metrics "
                    "“better: higher” or “better: lower”")
        .with(name);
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
