#include "views/results/pair_chart.h"

#include "model/report/finding_wording.h"
#include "model/report/formats.h"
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
    if (const QString label = row ? row->label() : QString(); std::exchange(m_label, label) != label)
        resetZoom();
    m_metric = row && row->metric ? *row->metric : MetricResult();
    m_ratios = chartedRatios(m_metric);
    m_limit = row ? row->limit() : std::nullopt;
    if (isVisible())
        redraw();
}

Arm PairChart::firstArm(size_t pair) const {
    return m_metric.pairedRatios.empty() ? Arm::Baseline
                                         : firstArmOf(static_cast<int>(pair), m_metric.openingArm);
}

std::optional<int> PairChart::pairAt(double x) const {
    const int pair = qRound(x);
    return pair >= 0 && pair < std::ssize(m_ratios) ? std::optional(pair) : std::nullopt;
}

QString PairChart::describeAt(double x) const {
    const std::optional<int> pair = pairAt(x);
    if (!pair)
        return {};
    QStringList lines{(m_metric.pairedRatios.empty() ? tr("Run %1: %2") : tr("Pair %1: %2"))
                          .arg(*pair)
                          .arg(m_ratios[*pair] ? formatChange(*m_ratios[*pair]) : "–")};
    for (const Arm arm : {firstArm(*pair), otherArm(firstArm(*pair)), Arm::Current}) {
        if (const auto& values = m_metric.values[arm]; *pair < std::ssize(values) && values[*pair])
            lines << armName(arm).translated() + ": " +
                         formatValue(*values[*pair], m_metric.unit, *values[*pair]);
    }
    return (lines << tr("Click to open its log.")).join('\n');
}

void PairChart::activateAt(double x) {
    if (const std::optional<int> pair = pairAt(x))
        emit pairChosen(*pair);
}

void PairChart::redraw() {
    const Span span = chooseSpan({-0.5, std::max(static_cast<double>(m_ratios.size()), 3.0) - 0.5}, 3);
    const double limit = percentOf(m_limit.value_or(1));
    double low = std::min(limit, -0.5);
    double high = std::max(limit, 0.5);
    PerArm<QList<QPointF>> points;
    const size_t stride =
        (static_cast<size_t>(span.length()) / mostMarkers + 1) | 1U; // odd, so that both orders show
    for (auto pair = static_cast<size_t>(std::ceil(span.low));
         pair < m_ratios.size() && static_cast<double>(pair) <= span.high; pair += stride) {
        if (!m_ratios[pair])
            continue;
        const double change = percentOf(*m_ratios[pair]);
        points[firstArm(pair)] << QPointF(static_cast<double>(pair), change);
        low = std::min(low, change);
        high = std::max(high, change);
    }

    const bool isSweep = m_metric.pairedRatios.empty() && !m_ratios.empty();
    chart()->legend()->setVisible(!isSweep);
    const double margin = (high - low) / 10;
    setRange(xAxis(), span.low, span.high, 10, 1);
    setRange(yAxis(), low - margin, high + margin, 6);
    xAxis()->setTitleText(isSweep       ? tr("Run, against the median")
                          : stride == 1 ? tr("Pair")
                                        : tr("Pair (one in %1 is shown)").arg(stride));

    const QColor ink = palette().color(QPalette::Text);
    m_noChange->setPen(QPen(withAlpha(ink, 150), 1));
    m_noChange->replace(QList<QPointF>{{span.low, 0}, {span.high, 0}});
    m_limitLine->setPen(QPen(ink, 1, Qt::DashLine));
    m_limitLine->replace(QList<QPointF>{{span.low, limit}, {span.high, limit}});
    m_limitLine->setVisible(m_limit.has_value());
    for (const Arm arm : {Arm::Baseline, Arm::Candidate}) {
        m_firstArm[arm]->setColor(armColor(arm, palette()));
        m_firstArm[arm]->setBorderColor(palette().color(QPalette::Base));
        m_firstArm[arm]->replace(points[arm]);
    }
}

} // namespace pairbench
