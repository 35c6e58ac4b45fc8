#include "views/results/pair_chart.h"

#include "views/widgets/colors.h"

namespace pairbench {
namespace {

constexpr size_t mostMarkers = 1000; // each is an item of the scene

double percentOf(double ratio) {
    return std::min((ratio - 1) * 100, 1e9);
}

} // namespace

PairChart::PairChart() : m_noChange(addLine(tr("no change"))), m_limitLine(addLine(tr("limit"))) {
    setAccessibleName(tr("Change by pair"));
    m_firstArm[Arm::Baseline] = addMarkers(tr("baseline first"), QScatterSeries::MarkerShapeCircle);
    m_firstArm[Arm::Candidate] = addMarkers(tr("candidate first"), QScatterSeries::MarkerShapeRectangle);
    xAxis()->setTitleText(tr("Pair"));
    xAxis()->setGridLineVisible(false);
    yAxis()->setLabelFormat("%+g%");
    chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    chart()->legend()->setFont(font());
    chart()->legend()->show();
}

QScatterSeries* PairChart::addMarkers(const QString& name, QScatterSeries::MarkerShape shape) {
    auto* series = new QScatterSeries;
    series->setName(name);
    series->setMarkerShape(shape);
    series->setMarkerSize(9);
    addSeries(series, yAxis());
    return series;
}

QLineSeries* PairChart::addLine(const QString& name) {
    auto* series = new QLineSeries;
    series->setName(name);
    addSeries(series, yAxis());
    return series;
}

void PairChart::showRow(const std::optional<ResultRow>& row) {
    m_ratios = row && row->metric ? row->metric->pairedRatios : std::vector<std::optional<double>>();
    m_openingArm = row && row->metric ? row->metric->openingArm : Arm::Baseline;
    m_limit = row ? row->limit() : std::nullopt;
    if (isVisible())
        redraw();
}

void PairChart::redraw() {
    const double limit = percentOf(m_limit.value_or(1));
    double low = std::min(limit, -0.5);
    double high = std::max(limit, 0.5);
    PerArm<QList<QPointF>> points;
    const size_t stride = (m_ratios.size() / mostMarkers + 1) | 1U; // odd, so that both orders show
    for (size_t pair = 0; pair < m_ratios.size(); pair += stride) {
        if (!m_ratios[pair])
            continue;
        const double change = percentOf(*m_ratios[pair]);
        points[firstArmOf(static_cast<int>(pair), m_openingArm)]
            << QPointF(static_cast<double>(pair), change);
        low = std::min(low, change);
        high = std::max(high, change);
    }
    const double end = std::max(static_cast<double>(m_ratios.size()), 3.0) - 0.5;
    const double margin = (high - low) / 10;
    setRange(xAxis(), -0.5, end, 10, 1);
    setRange(yAxis(), low - margin, high + margin, 6);
    xAxis()->setTitleText(stride == 1 ? tr("Pair") : tr("Pair (one in %1 is shown)").arg(stride));

    const QColor ink = palette().color(QPalette::Text);
    m_noChange->setPen(QPen(withAlpha(ink, 150), 1));
    m_noChange->replace(QList<QPointF>{{-0.5, 0}, {end, 0}});
    m_limitLine->setPen(QPen(ink, 1, Qt::DashLine));
    m_limitLine->replace(QList<QPointF>{{-0.5, limit}, {end, limit}});
    m_limitLine->setVisible(m_limit.has_value());
    for (const Arm arm : {Arm::Baseline, Arm::Candidate}) {
        m_firstArm[arm]->setColor(armColor(arm, palette()));
        m_firstArm[arm]->setBorderColor(palette().color(QPalette::Base));
        m_firstArm[arm]->replace(points[arm]);
    }
}

} // namespace pairbench
