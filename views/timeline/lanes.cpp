#include "views/timeline/lanes.h"

#include "model/report/change_wording.h"
#include "model/report/device_wording.h"
#include "model/report/finding_wording.h"
#include "model/report/result_rows.h"
#include "views/widgets/colors.h"

#include <QPainter>

namespace pairbench {

double Lane::lines() const {
    return kind == Kind::Load ? 3 : kind == Kind::Verdict ? 2.2 : 1.15;
}

std::vector<Lane> lanesOf(const TimelineData& data) {
    using enum Lane::Kind;
    std::vector<size_t> used;
    for (size_t index = 0; index < data.devices.size(); ++index) {
        const TimelineData::Signals& one = data.devices[index];
        if (data.bands.empty() ? one.isCandidate
                               : std::ranges::find(data.bands, one.device.id, &TimelineData::Band::device) !=
                                     data.bands.end())
            used.push_back(index);
    }
    std::vector<Lane> lanes;
    for (const size_t index : used) {
        lanes.insert(lanes.end(), {{Workloads, index}, {Runs, index}, {Load, index}});
        for (const auto& [sensor, trace] : data.devices[index].sensors) {
            if (sensor != Sensor::Busy && trace.highest() && used.size() <= 2)
                lanes.push_back({Reading, index, sensor});
        }
        if (!data.arms.isSweep() && index != used.back())
            lanes.push_back({Verdict, index});
    }
    for (size_t index = 0; index < data.devices.size(); ++index) {
        if (std::ranges::count(used, index) == 0 && data.devices[index].sensors.contains(Sensor::Busy))
            lanes.push_back({Reading, index});
    }
    if (!data.arms.isSweep() && !used.empty())
        lanes.push_back({Verdict, used.back()});
    return lanes;
}

double LanePainter::xOf(double time) const {
    return m_area.left() + std::clamp((time - m_shown.from) / m_shown.seconds(), 0.0, 1.0) * m_area.width();
}

QRectF LanePainter::boxOf(Span span) const {
    const double left = std::round(xOf(span.from));
    return {left, m_area.top(), std::max(std::round(xOf(span.to)) - left, 1.0), m_area.height()};
}

QColor LanePainter::ink(int alpha) const {
    return withAlpha(m_palette.color(QPalette::Text), alpha);
}

void LanePainter::write(const QRectF& box, const QString& text, Qt::Alignment alignment) {
    if (box.width() < m_painter.fontMetrics().horizontalAdvance(text.left(3)) + 2)
        return;
    m_painter.setPen(ink());
    m_painter.drawText(
        box, static_cast<int>(alignment),
        m_painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(box.width())));
}

void LanePainter::draw(const QRectF& plot) {
    const std::vector<Lane> lanes = lanesOf(m_data);
    const double line = m_painter.fontMetrics().height();
    double least = 0;
    double growing = 0;
    for (const Lane& lane : lanes) {
        least += lane.lines() * line;
        growing += lane.lines() > 2 ? lane.lines() : 0;
    }
    double top = plot.top();
    std::optional<size_t> device;
    for (const Lane& lane : lanes) {
        const double height =
            lane.lines() * (plot.height() < least
                                ? line * plot.height() / least
                                : line + (lane.lines() > 2 ? (plot.height() - least) / growing : 0));
        m_area = QRectF(plot.left(), std::round(top) + 1, plot.width(), std::round(height) - 2);
        top += height;
        const TimelineData::Signals& its = m_data.devices[lane.device];
        if (std::exchange(device, lane.device) != lane.device) {
            m_bands.clear();
            for (const Band& band : m_data.bands) {
                if (band.span.from <= m_shown.to && m_data.spanOf(band).to >= m_shown.from &&
                    band.device == its.device.id)
                    m_bands.push_back(&band);
            }
        }
        m_painter.fillRect(QRectF(0, std::round(top), plot.right(), 1), ink(28));
        drawTitle(lane);
        if (lane.kind == Lane::Kind::Workloads)
            drawWorkloads();
        else if (lane.kind == Lane::Kind::Runs)
            drawRuns();
        else if (lane.kind == Lane::Kind::Load)
            drawLoad(its);
        else if (lane.kind == Lane::Kind::Reading)
            drawReading(its.sensors.at(lane.sensor), lane.sensor == Sensor::Busy
                                                         ? 100
                                                         : its.sensors.at(lane.sensor).highest().value_or(1));
        QString drawn;
        for (const Band* band : lane.kind == Lane::Kind::Verdict ? m_bands : std::vector<const Band*>()) {
            if (std::exchange(drawn, band->workload) != band->workload && m_data.looks.contains(drawn))
                drawLooks(m_data.looks.at(drawn));
        }
    }
    drawWaits(plot);
}

void LanePainter::drawTitle(const Lane& lane) {
    const TimelineData::Signals& its = m_data.devices[lane.device];
    const bool isSensor = lane.kind == Lane::Kind::Load || lane.kind == Lane::Kind::Reading;
    const Text title = !isSensor ? (lane.kind == Lane::Kind::Workloads ? Text::tr("Workload")
                                    : lane.kind == Lane::Kind::Runs    ? Text::tr("Runs")
                                                                       : Text::tr("Verdict"))
                       : lane.sensor != Sensor::Busy ? sensorName(lane.sensor)
                       : its.device.isGpu()          ? Text::tr("GPU busy")
                                                     : Text::tr("CPU busy");
    const double line = m_painter.fontMetrics().height();
    QRectF box(6, m_area.top(), m_area.left() - 12, std::min(m_area.height(), line));
    if (const std::optional<double> value = isSensor && m_cursor && its.sensors.contains(lane.sensor)
                                                ? its.sensors.at(lane.sensor).valueAt(*m_cursor)
                                                : std::nullopt) {
        const QString reading = readingText(lane.sensor, *value).translated();
        write(box, reading, Qt::AlignRight | Qt::AlignVCenter);
        box.setRight(box.right() - m_painter.fontMetrics().horizontalAdvance(reading) - 4);
    }
    write(box, title.translated());
    if (lane.kind == Lane::Kind::Load)
        write({6, m_area.top() + line, m_area.left() - 12, line}, its.device.name);
}

void LanePainter::drawWorkloads() {
    for (auto first = m_bands.begin(); first != m_bands.end();) {
        const auto end = std::find_if(first, m_bands.end(),
                                      [&](const Band* band) { return band->workload != (*first)->workload; });
        const QRectF box = boxOf({(*first)->span.from, m_data.spanOf(**(end - 1)).to});
        m_painter.fillRect(box, ink(30));
        write(box.adjusted(4, 0, 0, 0), (*first)->workload);
        first = end;
    }
}

void LanePainter::drawRuns() {
    double paintedTo = 0;
    for (const Band* band : m_bands) {
        const QRectF box = boxOf(m_data.spanOf(*band));
        if (std::exchange(paintedTo, box.right()) >= box.right())
            continue;
        const int arm = m_data.arms.indexOf(band->slot.arm);
        m_painter.fillRect(box, band->counts ? QBrush(bandColor(arm, m_palette))
                                             : QBrush(armColor(arm, m_palette), Qt::BDiagPattern));
        m_painter.fillRect(box.adjusted(0, box.height() - 3, box.width() > 3 ? -1 : 0, 0),
                           armColor(arm, m_palette));
        if (box.width() < 12 || m_data.arms.isSweep())
            continue;
        const QString name = armName(band->slot.arm).translated();
        write(box.adjusted(0, 0, 0, -2),
              m_painter.fontMetrics().horizontalAdvance(name) < box.width() ? name : name.left(1),
              Qt::AlignCenter);
    }
}

// Load during a run has its arm's colour; any other is grey, and that of other programs is hatched.
void LanePainter::drawLoad(const TimelineData::Signals& device) {
    const auto column = [this](const Trace::Bar& bar, double percent) {
        const QRectF box = boxOf({bar.from, bar.to});
        return box.adjusted(0, std::round(box.height() * (1 - std::min(percent / 100, 1.0))), 0, 0);
    };
    auto band = m_bands.begin();
    const std::vector<Trace::Bar> bars = device.sensors.contains(Sensor::Busy)
                                             ? device.sensors.at(Sensor::Busy).bars(m_shown.from, m_shown.to)
                                             : std::vector<Trace::Bar>();
    for (const Trace::Bar& bar : bars) {
        const double middle = (bar.from + bar.to) / 2;
        while (band != m_bands.end() && m_data.spanOf(**band).to < middle)
            ++band;
        const bool isOurs = band != m_bands.end() && (*band)->span.from <= bar.to;
        const int arm = isOurs ? m_data.arms.indexOf((*band)->slot.arm) : 0;
        m_painter.fillRect(column(bar, bar.high), isOurs ? bandColor(arm, m_palette) : ink(50));
        m_painter.fillRect(column(bar, bar.low), isOurs ? armColor(arm, m_palette) : ink(70));
    }
    for (const Trace::Bar& bar : device.others.bars(m_shown.from, m_shown.to)) {
        m_painter.fillRect(column(bar, bar.high), m_palette.base());
        m_painter.fillRect(column(bar, bar.high), QBrush(ink(), Qt::DiagCrossPattern));
    }
    if (bars.empty() && m_data.latest > 1)
        write(m_area, Text::tr("No load was read.").translated(), Qt::AlignCenter);
}

void LanePainter::drawReading(const Trace& trace, double top) {
    for (const Trace::Bar& bar : trace.bars(m_shown.from, m_shown.to)) {
        const QRectF box = boxOf({bar.from, bar.to});
        m_painter.fillRect(
            box.adjusted(0, std::round(box.height() * (1 - std::min(bar.high / std::max(top, 1e-9), 1.0))), 0,
                         0),
            ink(80));
    }
}

// Worse is up. The scale is that of the latest look, since the first ones reach far.
void LanePainter::drawLooks(const std::vector<Look>& looks) {
    if (looks.empty())
        return;
    const Look& last = looks.back();
    IntervalScale scale;
    for (const Look& look : looks | std::views::drop(looks.size() / 3))
        scale.include(look.costRatio, look.interval && look.interval->low > 0 ? look.interval : std::nullopt,
                      look.limit);
    const auto yOf = [&](double ratio) {
        return m_area.bottom() - 3 - scale.placeOf(ratio) * (m_area.height() - 6);
    };
    const QColor color = verdictColor(last.verdict.value_or(Verdict::Measured), m_palette);
    const auto firstBand = std::ranges::find(m_bands, last.workload, &Band::workload);
    const double left = xOf((*firstBand)->span.from);
    double from = left;
    for (const Look& look : looks) {
        const double to = std::round(xOf(look.time));
        if (look.interval && to > from)
            m_painter.fillRect(
                QRectF(QPointF(from, yOf(look.interval->high)), QPointF(to, yOf(look.interval->low))),
                withAlpha(color, 70));
        if (to > from)
            m_painter.fillRect(QRectF(from, std::round(yOf(look.costRatio)) - 1, to - from, 2), color);
        from = std::max(from, to);
    }
    m_painter.setPen(QPen(ink(), 1, Qt::DashLine));
    if (last.limit)
        m_painter.drawLine(QLineF(left, yOf(*last.limit), from, yOf(*last.limit)));
    m_painter.fillRect(QRectF(left, std::round(yOf(1)), from - left, 1), ink(110));
    if (last.verdict)
        write(QRectF(left + 3, m_area.top(), from - left - 6, m_area.height()),
              verdictSymbol(*last.verdict) + ' ' + verdictName(*last.verdict).translated(),
              Qt::AlignRight | (scale.placeOf(last.costRatio) > 0.5 ? Qt::AlignBottom : Qt::AlignTop));
}

void LanePainter::drawWaits(const QRectF& plot) {
    m_area = plot;
    for (const auto& [span, what] : m_data.waits) {
        if (span.overlapWith(m_shown) <= 0)
            continue;
        const QRectF box = boxOf(span);
        m_painter.fillRect(box, withAlpha(verdictColor(Verdict::Inconclusive, m_palette), 45));
        const QRectF caption(box.topLeft(), QSizeF(box.width(), m_painter.fontMetrics().height() + 2));
        m_painter.fillRect(caption, m_palette.base());
        m_painter.fillRect(caption, withAlpha(verdictColor(Verdict::Inconclusive, m_palette), 80));
        write(caption.adjusted(4, 0, -2, 0), what.translated());
    }
}

} // namespace pairbench
