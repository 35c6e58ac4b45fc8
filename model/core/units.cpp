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

// "latencyMs" gives latency_Ms.
QString inWords(QString name) {
    static const QRegularExpression hump("(?<=[a-z\\d])(?=[A-Z][a-z])");
    return name.replace(hump, "_");
}

// A bare "_s" or "_sec" is seconds only after one of these: tok_s and images_sec are rates.
bool endsInSeconds(const QString& name) {
    static const QRegularExpression seconds = ignoringCase(
        R"((?:\A|[_. -])(?:\w*time|latency|duration|elapsed|wall|real|user|sys|system|[cg]pu|total|mean|median|avg|)"
        R"(min|max|best|p\d+|build|compile|load|startup)[_. -](?:s|sec)\z)");
    return name.contains(seconds);
}

bool isNamedAsRate(const QString& name) {
    static const QRegularExpression rate = ignoringCase(
        R"((?:per[_ -]?|/)(?:[nuµm]?s|sec(?:ond)?s?|min(?:ute)?)\z|flops|throughput|bandwidth|speed|[fbtqr]ps\z|)"
        R"((?:\A|_)(?:ops|tok|tokens|images|samples|requests|items|rows|frames|bytes|[kmg]b)_(?:(?:mean|median|avg|min|max)_)?[num]?s\z)");
    static const QRegularExpression shorthand = ignoringCase(R"([_-](?:s|sec)\z)");
    return name.contains(rate) || (name.contains(shorthand) && !endsInSeconds(name));
}

// "ms_per_token" gives ms and token. The second is empty when there is no "per".
std::pair<QString, QString> splitAtPer(const QString& text) {
    static const QRegularExpression per = ignoringCase(R"([_ -]per[_ -]|/)");
    const QRegularExpressionMatch match = per.match(text);
    return match.hasMatch() ? std::pair(text.left(match.capturedStart()), text.mid(match.capturedEnd()))
                            : std::pair(text, QString());
}

// Also for each of something, as in ns/op, and with a qualifier, as in p99-ns.
bool isTime(const QString& name, const QString& unit) {
    static const QRegularExpression byUnit = ignoringCase(
        R"((?:\A|[_ -])(?:[pnuµμm]?s(?:ecs?)?|(?:nano|micro|milli)?seconds?|min(?:utes?)?|h|hours?)\z)");
    static const QRegularExpression byName = ignoringCase(
        R"((?:\A|[_. /-])(?:[num]s|secs?|seconds|(?:run|wall|cpu)?time|latency|duration|elapsed))"
        R"((?:_per_\w+|_(?:p\d+(?:[_.]\d+)?|mean|median|avg|min|max))?\z)");
    return unit.isEmpty() ? (name.contains(byName) || endsInSeconds(name)) && !isNamedAsRate(name)
                          : splitAtPer(unit).first.contains(byUnit) && !isRateUnit(unit);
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
    return isTime(inWords(name), unit) || isRateUnit(unit) ||
           (unit.isEmpty() && isNamedAsRate(inWords(name)));
}

bool isCost(const QString& name, const QString& unit) {
    static const QRegularExpression spent = ignoringCase(
        R"((?:\A|[_ -])(?:[kmgt]i?b|b|bytes?|[km]?j|joules?|allocs|allocations|cycles?|instructions|errors|failures|faults|misses)\z)");
    if (isTimed(name, unit))
        return isTime(inWords(name), unit);
    // More tokens per joule are better, and more instructions per cycle.
    const auto [what, per] = splitAtPer(unit.isEmpty() ? inWords(name) : unit);
    return what.contains(spent) && !per.contains(spent);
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
