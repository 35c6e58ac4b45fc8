#include "views/documents/trends/trend_chart.h"

#include "model/history/trend_report.h"
#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "views/widgets/colors.h"

#include <QColor>
#include <QLineF>
#include <QPen>
#include <Qt>

#include <algorithm>

namespace pairbench {

TrendChart::TrendChart(Kind kind) : m_kind(kind) {
    setAccessibleName(kind == Kind::Values ? tr("Values over time") : tr("Paired change over time"));
    xAxis()->setLabelsVisible(false);
    // The same in both kinds, so that a campaign lies at the same place in both.
    drawByHand({5 * fontMetrics().height(), 8, 12, kind == Kind::Values ? fontMetrics().height() + 8 : 8});
}

void TrendChart::showTrend(std::shared_ptr<const Trend> trend) {
    m_trend = std::move(trend);
    m_step.reset();
    resetZoom();
    redraw();
}

void TrendChart::highlight(std::optional<size_t> step) {
    m_step = step;
    viewport()->update();
}

std::optional<size_t> TrendChart::indexAt(double x) const {
    const int index = qRound(x);
    return m_trend && index >= 0 && index < std::ssize(m_trend->points) ? std::optional<size_t>(index)
                                                                        : std::nullopt;
}

std::optional<double> TrendChart::valueOf(size_t index) const {
    const TrendPoint& point = m_trend->points[index];
    if (m_kind == Kind::Values)
        return point.value;
    return point.costRatio ? std::optional((point.wording().valueRatio(*point.costRatio) - 1) * 100)
                           : std::nullopt;
}

QString TrendChart::describeAt(double x) const {
    const std::optional<size_t> index = indexAt(x);
    if (!index)
        return {};
    const TrendPoint& point = m_trend->points[*index];
    QStringList lines{formatMoment(point.started),
                      formatValue(point.value, point.unit, point.value),
                      point.costRatio ? tr("%1 against %2")
                                            .arg(point.wording().signedChange(*point.costRatio),
                                                 armName(point.against).translated())
                                      : QString(),
                      point.facts.contains("commit") ? point.facts.at("commit") : QString(),
                      describeChanges(m_trend->marksAt(*index)).translated(),
                      tr("Click to open the campaign.")};
    lines.removeAll(QString());
    return lines.join('\n');
}

void TrendChart::activateAt(double x) {
    if (const std::optional<size_t> index = indexAt(x))
        emit campaignChosen(m_trend->points[*index].campaign);
}

void TrendChart::redraw() {
    if (!m_trend)
        return;
    const Span span = chooseSpan({-0.5, static_cast<double>(m_trend->points.size()) - 0.5}, 1);
    std::vector<double> shown = m_kind == Kind::Ratios ? std::vector{-1.0, 1.0} : std::vector<double>();
    for (double x = std::ceil(span.low); x <= span.high; ++x) {
        if (const std::optional<double> value = indexAt(x) ? valueOf(*indexAt(x)) : std::nullopt)
            shown.push_back(*value);
    }
    const auto [low, high] = std::ranges::minmax(shown.empty() ? std::vector{1.0} : shown);
    const double margin = std::max((high - low) / 6, high / 100);
    xAxis()->setRange(span.low, span.high);

    setRange(yAxis(), low - margin, high + margin, 5);
    yAxis()->setLabelFormat(m_kind == Kind::Values ? "%g" : "%+g%");

    viewport()->update();
}

void TrendChart::drawForeground(QPainter* painter, const QRectF&) {
    if (!m_trend)
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (m_kind == Kind::Values)
        drawDates(*painter);
    painter->setPen(palette().color(QPalette::Text));
    painter->drawText(QRect(4, 4, 2 * fontMetrics().height(), height() - 8),
                      Qt::AlignVCenter | Qt::TextDontClip,
                      m_kind == Kind::Values ? m_trend->latest().unit : QString("Δ"));
    painter->setClipRect(chart()->plotArea());
    drawSteps(*painter);
    drawMarks(*painter);
    drawLine(*painter);
    painter->restore();
}

void TrendChart::drawDates(QPainter& painter) const {
    painter.setPen(palette().color(QPalette::Text));
    const double days = (m_trend->latest().started - m_trend->points.front().started) / (24 * 3600);
    double free = 0;
    for (size_t index = 0; index < m_trend->points.size(); ++index) {
        const QString moment = formatMoment(m_trend->points[index].started);
        const Facts& facts = m_trend->points[index].facts;
        const QString date = facts.contains("commit") ? facts.at("commit").left(7)
                             : days < 0.1             ? moment.section(' ', 1)
                                                      : moment.left(days < 10 ? 16 : 10);
        const double width = fontMetrics().horizontalAdvance(date);
        const double middle = placeOf(static_cast<double>(index), 0).x();
        if (middle - width / 2 < free || middle < chart()->plotArea().left() ||
            middle + width / 2 > viewport()->width())
            continue;
        painter.drawText(
            QPointF(middle - width / 2, chart()->plotArea().bottom() + fontMetrics().height() + 2), date);
        free = middle + width;
    }
}

void TrendChart::drawSteps(QPainter& painter) const {
    const QRectF area = chart()->plotArea();
    for (size_t number = 0; number < m_trend->steps.size(); ++number) {
        const TrendStep& step = m_trend->steps[number];
        const QColor color =
            verdictColor(step.costRatio > 1 ? Verdict::Rejected : Verdict::Accepted, palette());
        const QRectF band(QPointF(placeOf(static_cast<double>(step.earliest) - 1, 0).x(), area.top()),
                          QPointF(placeOf(static_cast<double>(step.latest), 0).x(), area.bottom()));
        painter.fillRect(band, withAlpha(color, number == m_step ? 70 : 28));
        painter.setPen(color);
        if (m_kind == Kind::Values)
            painter.drawText(QPointF(band.right() + 4, area.bottom() - 6),
                             m_trend->latest().wording().signedChange(step.costRatio));
    }
}

void TrendChart::drawMarks(QPainter& painter) const {
    const QRectF area = chart()->plotArea();
    double free = 0;
    for (size_t index = 1; index < m_trend->points.size(); ++index) {
        QStringList names = m_trend->breaksAt(index) ? QStringList{tr("redefined")} : QStringList();
        for (const FactChange& change : m_trend->marksAt(index))
            names << change.name;
        if (names.isEmpty())
            continue;
        const double x = placeOf(static_cast<double>(index) - 0.5, 0).x();
        painter.setPen(QPen(palette().color(QPalette::Text), 1, Qt::DashLine));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
        if (m_kind == Kind::Values && x > free) {
            painter.drawText(QPointF(x + 4, area.top() + fontMetrics().ascent() + 2), names.join(", "));
            free = x + fontMetrics().horizontalAdvance(names.join(", ")) + 8;
        }
    }
}

void TrendChart::drawLine(QPainter& painter) const {
    const QColor color = armColor(1, palette());
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(color);
    const double radius = shownSpan().length() < 150 ? 2.5 : 0.5;
    std::optional<QPointF> previous;
    for (size_t index = 0; index < m_trend->points.size(); ++index) {
        const std::optional<double> value = valueOf(index);
        const std::optional<QPointF> place =
            value ? std::optional(placeOf(static_cast<double>(index), *value)) : std::nullopt;
        if (place)
            painter.drawEllipse(*place, radius, radius);
        if (place && previous && !m_trend->breaksAt(index))
            painter.drawLine(*previous, *place);
        previous = place;
    }
}

} // namespace pairbench
