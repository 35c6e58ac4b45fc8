#include "model/report/change_wording.h"

#include "model/core/units.h"
#include "model/report/formats.h"

#include <cmath>

namespace pairbench {
namespace {

/// A change as a percentage or as a factor, with as many digits as its size deserves.
class Measure {
public:
    // "60% faster" is read in two ways; a factor is not.
    explicit Measure(double valueRatio) : m_isFactor(valueRatio < 0.8 || valueRatio >= 1.995) {
        const double size = sizeOf(valueRatio);
        m_decimals = size >= (m_isFactor ? 100 : 9.95) ? 0 : size >= (m_isFactor ? 1.995 : 0.095) ? 1 : 2;
    }

    QString nearest(double valueRatio) const {
        return text(std::round(scaled(valueRatio))) + (m_isFactor ? "×" : "%");
    }
    QString down(double valueRatio) const { return text(std::floor(scaled(valueRatio) + 1e-6)); }
    QString up(double valueRatio) const { return text(std::ceil(scaled(valueRatio) - 1e-6)); }

private:
    double sizeOf(double ratio) const {
        return m_isFactor ? std::max(ratio, 1 / ratio) : std::abs(ratio - 1) * 100;
    }
    double scaled(double ratio) const { return sizeOf(ratio) * std::pow(10, m_decimals); }
    QString text(double digits) const {
        const double size = digits / std::pow(10, m_decimals);
        return size >= 1e6 ? QString::number(size, 'g', 2) : QString::number(size, 'f', m_decimals);
    }

    bool m_isFactor;
    int m_decimals = 0;
};

Text withDirection(const Text& size, bool isWorse, bool isSpeed) {
    return (isSpeed ? (isWorse ? Text::tr("%1 slower") : Text::tr("%1 faster"))
                    : (isWorse ? Text::tr("%1 worse") : Text::tr("%1 better")))
        .with(size);
}

double stretched(double ratio) {
    constexpr double linearRange = 0.04;
    return std::asinh(std::log(ratio) / linearRange);
}

} // namespace

ChangeWording ChangeWording::of(const MetricResult& metric) {
    return {metric.better, isTimed(metric.key.name, metric.unit)};
}

QString ChangeWording::signedChange(double costRatio) const {
    return formatChange(valueRatio(costRatio));
}

QString ChangeWording::signedLimit(double limit) const {
    return better == Better::Lower ? formatLimit(limit) : signedChange(limit);
}

Text ChangeWording::signedRange(const Interval& costs) const {
    const bool isRate = better == Better::Higher;
    if (costs.low <= 0)
        return (isRate ? Text::tr("at least %1") : Text::tr("at most %1")).with(signedChange(costs.high));
    return Text::tr("%1 to %2")
        .with(signedChange(isRate ? costs.high : costs.low), signedChange(isRate ? costs.low : costs.high));
}

Text ChangeWording::words(double costRatio) const {
    const double ratio = valueRatio(costRatio);
    return withDirection(Measure(ratio).nearest(ratio), costRatio > 1, isSpeed);
}

Text ChangeWording::bounds(double costRatio, const Interval& costs) const {
    if (costs.contains(1))
        return signedRange(costs);
    const Measure measure(valueRatio(costRatio));
    const QString least = measure.down(valueRatio(costRatio > 1 ? costs.low : costs.high));
    return costs.low <= 0 ? Text::tr("at least %1").with(least)
                          : Text::tr("%1 to %2")
                                .with(least, measure.up(valueRatio(costRatio > 1 ? costs.high : costs.low)));
}

Text ChangeWording::span(double oneRatio, double otherRatio) const {
    if (std::abs(std::log(oneRatio)) > std::abs(std::log(otherRatio)))
        std::swap(oneRatio, otherRatio);
    const auto sizeOf = [this](double cost) { return Measure(valueRatio(cost)).nearest(valueRatio(cost)); };
    return sizeOf(oneRatio) == sizeOf(otherRatio)
               ? words(otherRatio)
               : withDirection(Text::tr("%1 to %2").with(sizeOf(oneRatio), sizeOf(otherRatio)),
                               otherRatio > 1, isSpeed);
}

void IntervalScale::include(std::optional<double> costRatio, const std::optional<Interval>& interval,
                            std::optional<double> limit) {
    for (const double ratio : {costRatio.value_or(1), limit.value_or(1), interval ? interval->low : 1,
                               interval ? interval->high : 1}) {
        if (ratio > 0 && std::isfinite(ratio)) {
            m_least = std::min(m_least, ratio);
            m_most = std::max(m_most, ratio);
        }
    }
}

double IntervalScale::placeOf(double costRatio) const {
    return (stretched(std::clamp(costRatio, m_least, m_most)) - stretched(m_least)) /
           (stretched(m_most) - stretched(m_least));
}

} // namespace pairbench
