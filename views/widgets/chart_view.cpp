#include "views/widgets/chart_view.h"

#include "model/report/formats.h"
#include "views/widgets/colors.h"

#include <QGraphicsLayout>
#include <QLineSeries>

namespace pairbench {

ChartView::ChartView()
    : QChartView(new QChart), m_xAxis(addAxis(Qt::AlignBottom)), m_yAxis(addAxis(Qt::AlignLeft)) {
    chart()->setBackgroundVisible(false);
    chart()->legend()->hide();
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({4, 4, 8, 0});
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::StyledPanel);
    applyPalette();
}

QValueAxis* ChartView::addAxis(Qt::Alignment side) {
    auto* axis = new QValueAxis;
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTickInterval(1);
    axis->setLabelFormat("%g");
    axis->setTruncateLabels(false);
    axis->setLabelsFont(font());
    axis->setTitleFont(font());
    chart()->addAxis(axis, side);
    return axis;
}

void ChartView::addSeries(QAbstractSeries* series, QValueAxis* vertical) {
    chart()->addSeries(series);
    series->attachAxis(m_xAxis);
    series->attachAxis(vertical);
}

void ChartView::setRange(QValueAxis* axis, double low, double high, int ticks, double leastStep) {
    const double step = roundStep(std::max((high - low) / ticks, leastStep));
    // In the wrong order, a small step would meet a huge range for a moment and make millions of ticks.
    axis->setTickInterval(std::max(step, axis->tickInterval()));
    axis->setRange(low, high);
    axis->setTickInterval(step);
}

void ChartView::drawByHand(QMargins room) {
    m_room = room;
    addSeries(new QLineSeries, m_yAxis);
    setViewportUpdateMode(FullViewportUpdate);
    m_xAxis->setGridLineVisible(false);
}

QPointF ChartView::placeOf(double x, double y) const {
    const QRectF plot = chart()->plotArea();
    const auto shareOf = [](double value, const QValueAxis* axis) {
        return (value - axis->min()) / (axis->max() - axis->min());
    };
    return {plot.left() + shareOf(x, m_xAxis) * plot.width(),
            plot.bottom() - shareOf(y, m_yAxis) * plot.height()};
}

void ChartView::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    if (const QRect plot = viewport()->rect().marginsRemoved(m_room.value_or(QMargins()));
        m_room && plot.isValid()) {
        chart()->setPlotArea(plot);
        chart()->layout()->invalidate(); // else the axes keep their former size
    }
}

void ChartView::applyPalette() {
    const QColor text = palette().color(QPalette::Text);
    setBackgroundBrush(palette().base());
    chart()->legend()->setLabelColor(text);
    for (QAbstractAxis* axis : {m_xAxis, m_yAxis}) {
        axis->setLabelsColor(text);
        axis->setTitleBrush(text);
        axis->setLinePenColor(withAlpha(text, 110));
        axis->setGridLineColor(withAlpha(text, 30));
    }
}

void ChartView::changeEvent(QEvent* event) {
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        applyPalette();
        redraw();
    }
}

void ChartView::showEvent(QShowEvent* event) {
    QChartView::showEvent(event);
    redraw();
}

} // namespace pairbench
