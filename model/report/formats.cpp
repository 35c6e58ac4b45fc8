#include "model/report/formats.h"

#include "model/core/units.h"

#include <QDateTime>

namespace pairbench {
namespace {

QString significant(double value, int digits) {
    const double size =
        QString::number(std::abs(value), 'g', digits).toDouble(); // 9.996 has the digits of 10
    if (size == 0 || size >= 1e9 || size < 1e-3)
        return QString::number(value, 'g', digits);
    return QString::number(value, 'f',
                           std::max(digits - 1 - static_cast<int>(std::floor(std::log10(size))), 0));
}

QString signOf(double ratio, const QString& size) {
    static const QStringList zeros{"0%", "0.0%", "0.00%"};
    return zeros.contains(size) ? size : (ratio < 1 ? "−" : "+") + size;
}

} // namespace

QString formatValue(double value, const QString& unit, double scale, int digits) {
    if (value > scale * 500 || (value > 0 && value < scale / 500))
        scale = value;
    if (isTimeUnit(unit)) {
        for (const char* shown : {"s", "ms", "us", "ns"}) {
            if (std::abs(*convertUnit(scale, unit, shown)) >= 1)
                return significant(*convertUnit(value, unit, shown), digits) + ' ' +
                       QString(shown).replace("us", "µs");
        }
    }
    if (unit == "bytes") {
        for (const auto& [shown, size] : {std::pair{"GiB", 0x1p30}, {"MiB", 0x1p20}, {"KiB", 0x1p10}}) {
            if (std::abs(scale) >= size)
                return significant(value / size, digits) + ' ' + shown;
        }
    }
    const bool isCount = value == std::floor(value) && std::abs(value) < 1000 && !isTimed({}, unit);
    return ((isCount ? QString::number(value) : significant(value, digits)) + ' ' + unit).trimmed();
}

QString formatRatio(double ratio) {
    return ratio >= 0.01 && ratio < 100 ? QString::number(ratio, 'f', 3) : significant(ratio, 4);
}

QString formatSize(double ratio) {
    const double percent = std::abs(ratio - 1) * 100;
    if (percent >= 1e6)
        return QString::number(percent, 'g', 2) + '%';
    return QString::number(percent, 'f',
                           percent >= 100                       ? 0
                           : percent > 0.005 && percent < 0.095 ? 2
                                                                : 1) +
           '%';
}

QString formatChange(double ratio) {
    return signOf(ratio, formatSize(ratio));
}

QString formatLimit(double limit) {
    return signOf(limit, QString::number(std::abs(limit - 1) * 100, 'g', 6) + '%');
}

QString formatConfidence(double confidence) {
    // Rounded down: never promise more than holds.
    return QString::number(std::floor(confidence * 1000 + 1e-6) / 10) + '%';
}

Text formatDuration(double seconds) {
    const qint64 whole = qRound64(std::min(seconds, 1e12));
    if (seconds < 9.95 && seconds != std::floor(seconds))
        return Text::tr("%1 s").with(QString::number(seconds, 'f', seconds < 0.095 ? 2 : 1));
    if (whole < 60)
        return Text::tr("%1 s").with(whole);
    if (whole < 3600)
        return Text::tr("%1 min %2 s").with(whole / 60, whole % 60);
    return Text::tr("%1 h %2 min").with(whole / 3600, whole % 3600 / 60);
}

double roundStep(double rough) {
    const double power = std::pow(10, std::floor(std::log10(rough)));
    return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

QString formatUniversalMoment(double seconds) {
    return QDateTime::fromSecsSinceEpoch(static_cast<qint64>(seconds))
        .toUTC()
        .toString("yyyy-MM-dd HH:mm:ss 'UTC'");
}

QString formatMoment(double seconds) {
    return QDateTime::fromSecsSinceEpoch(static_cast<qint64>(seconds)).toString("yyyy-MM-dd HH:mm:ss");
}

} // namespace pairbench
