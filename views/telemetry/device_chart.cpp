#include "views/telemetry/device_chart.h"

#include "model/devices/sensor_files.h"
#include "model/ledger/progress.h"
#include "model/report/device_wording.h"
#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "views/widgets/colors.h"

#include <ranges>

namespace pairbench {
namespace {

constexpr double leastSpanSeconds = 2;
constexpr double longestLagSeconds = 2;

double shownUnit(Sensor sensor) {
    return sensor == Sensor::Memory ? 0x1p30 : 1;
}

// Qt Charts reads a label format as Latin-1 and shows it as HTML.
QString labelFormat(Sensor sensor) {
    constexpr std::array formats{"%g%",    "%g GiB", "%g &deg;C", "%g W", "%g MHz",
                                 "%g MHz", "%g J",   "%g",        "%g%",  "%g%"};
    return formats.at(static_cast<size_t>(sensor));
}

} // namespace

QString letterOfArm(int index) {
    return QChar(index < 26 ? 'A' + index : 'a' + index - 26);
}

DeviceChart::DeviceChart(const QString& deviceName, Lineup arms) : m_arms(std::move(arms)) {
    setAccessibleName(tr("Load of %1").arg(deviceName));
    setMinimumHeight(fontMetrics().height() * 8);
    xAxis()->setGridLineVisible(false);
    yAxis()->setLabelFormat(labelFormat(Sensor::Busy));
    setRange(yAxis(), 0, 104, 3);
    m_lines[Sensor::Busy].axis = yAxis();
}

void DeviceChart::addSample(double time, const DeviceSample& sample) {
    m_latest = std::max(m_latest, time);
    for (const Sensor sensor : allSensors) {
        const std::optional<double> value = valueOf(sample[sensor]);
        m_lines[sensor].trace.add(time, value ? std::optional(*value / shownUnit(sensor)) : std::nullopt);
    }
}

void DeviceChart::beginRun(double time, const RunSpan& run) {
    m_bands.push_back({time, std::nullopt, run.workload, run.slot, !run.slot.warmup});
}

QString DeviceChart::describeAt(double time) const {
    QStringList lines{formatDuration(time).translated()};
    for (const auto& [sensor, line] : m_lines) {
        if (const std::optional<double> value = line.trace.valueAt(time);
            value && m_shown.contains(sensor) && time <= m_latest)
            lines << Text::join({sensorName(sensor), readingText(sensor, *value * shownUnit(sensor))}, ": ")
                         .translated();
    }
    for (const Band& band : m_bands) {
        if (band.start <= time && time <= (band.seconds ? band.start + *band.seconds : m_latest))
            lines << describeRun(band.workload, band.slot).translated() +
                         (band.counts ? QString() : " – " + tr("does not count"));
    }
    return lines.join('\n');
}

void DeviceChart::endRun(const RunSpan& run) {
    const auto recent = m_bands | std::views::reverse | std::views::take(100);
    for (bool isLatest = true; Band & band : recent) {
        if (band.workload != run.workload || band.slot.pair != run.slot.pair ||
            band.slot.attempt != run.slot.attempt || band.slot.warmup != run.slot.warmup)
            continue;
        if (band.slot.arm == run.slot.arm && std::exchange(isLatest, false)) {
            band.seconds = run.seconds;
            m_latest = std::max(m_latest, band.start + run.seconds);
        }
        band.counts = band.counts && run.valid; // a pair stands or falls as a whole
    }
}

void DeviceChart::showSensors(const std::set<Sensor>& sensors) {
    m_shown = sensors;
    redraw();
}

bool DeviceChart::isOutdated() const {
    return m_latest - m_drawnTo >= std::min(shownSpan().length() / std::max(width(), 1), longestLagSeconds);
}

void DeviceChart::redraw() {
    if (!isVisible())
        return;
    m_drawnTo = m_latest;
    const Span span = chooseSpan({0, std::max(m_latest, leastSpanSeconds)}, 0.5);
    const double timeUnit = span.length() > 600 ? 60 : 1;
    xAxis()->setLabelFormat(timeUnit == 1 ? "%g s" : "%g min");
    setRange(xAxis(), span.low / timeUnit, span.high / timeUnit, std::clamp(width() / 100, 4, 10));
    for (auto& [sensor, line] : m_lines)
        redrawLine(sensor, line, timeUnit);
    viewport()->update();
}

void DeviceChart::redrawLine(Sensor sensor, Line& line, double timeUnit) {
    const bool shown = m_shown.contains(sensor) && line.trace.highest();
    const QColor color = lineColor(static_cast<int>(sensor), palette());
    if (shown && !line.axis) {
        line.axis = addAxis(Qt::AlignRight);
        line.axis->setLabelFormat(labelFormat(sensor));
        line.axis->setGridLineVisible(false);
    }
    if (line.axis && line.axis != yAxis()) {
        line.axis->setVisible(shown);
        line.axis->setLabelsColor(color);
        line.axis->setLinePenColor(color);
        setRange(line.axis, 0, sensor == Sensor::Throttle ? 3.1 : std::max(*line.trace.highest() * 1.1, 1.0),
                 4, sensor == Sensor::Throttle ? 1 : 0);
    }

    QList<QList<QPointF>> segments =
        shown ? line.trace.segments(shownSpan().low, shownSpan().high) : QList<QList<QPointF>>();
    while (line.segments.size() > segments.size())
        delete line.segments.takeLast();
    while (line.segments.size() < segments.size())
        addSeries(line.segments.emplace_back(new QLineSeries), line.axis);
    for (qsizetype index = 0; index < segments.size(); ++index) {
        for (QPointF& point : segments[index])
            point.rx() /= timeUnit;
        line.segments[index]->setPen(QPen(color, 1)); // a wider pen is many times slower to draw
        line.segments[index]->replace(segments[index]);
    }
}

void DeviceChart::drawBackground(QPainter* painter, const QRectF& area) {
    ChartView::drawBackground(painter, area);
    const QRectF plot = chart()->plotArea();
    const auto xOf = [&](double time) {
        return qRound(plot.left() +
                      std::clamp((time - shownSpan().low) / shownSpan().length(), 0.0, 1.0) * plot.width());
    };
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, false);
    int paintedTo = qRound(plot.left());
    for (const Band& band : m_bands) {
        const double end = band.seconds ? band.start + *band.seconds : m_latest;
        const int left = xOf(band.start);
        const int right = std::max(xOf(end), left + 1);
        if (right <= paintedTo || end < shownSpan().low || band.start > shownSpan().high)
            continue;
        const QRect box(left, qRound(plot.top()), right - left, qRound(plot.height()));
        paintedTo = right;
        if (band.counts)
            painter->fillRect(box, bandColor(m_arms.indexOf(band.slot.arm), palette()));
        else
            painter->fillRect(box,
                              QBrush(armColor(m_arms.indexOf(band.slot.arm), palette()), Qt::BDiagPattern));

        const QString name = armName(band.slot.arm).translated();
        const auto fits = [&](const QString& text) {
            return box.width() >= fontMetrics().horizontalAdvance(text) + 2;
        };
        if (const QString mark = fits(name) ? name : letterOfArm(m_arms.indexOf(band.slot.arm));
            !m_arms.isSweep() && fits(mark)) {
            painter->setPen(palette().color(QPalette::Text));
            painter->drawText(box, Qt::AlignHCenter | Qt::AlignBottom, mark);
        }
    }
    painter->restore();
}

} // namespace pairbench
