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
    m_byFirstArm = {addMarkers(QScatterSeries::MarkerShapeCircle),
                    addMarkers(QScatterSeries::MarkerShapeRectangle)};
    xAxis()->setTitleText(tr("Pair"));
    xAxis()->setGridLineVisible(false);
    yAxis()->setLabelFormat("%+g%");
    chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    chart()->legend()->setFont(font());
    chart()->legend()->show();
}

QScatterSeries* PairChart::addMarkers(QScatterSeries::MarkerShape shape) {
    auto* series = new QScatterSeries;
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
    m_points = row ? row->points() : std::vector<ResultRow::Point>();
    m_arms = !row            ? std::vector<Arm>()
             : row->contrast ? std::vector{row->contrast->arms.reference, row->arm}
                             : std::vector{row->arm};
    for (size_t index = 0; index < m_arms.size(); ++index)
        m_byFirstArm.at(index)->setName(tr("%1 first").arg(armName(m_arms[index]).translated()));
    m_limit = row && row->limit() ? std::optional(row->wording().valueRatio(*row->limit())) : std::nullopt;
    if (isVisible())
        redraw();
}

std::optional<int> PairChart::pairAt(double x) const {
    const int pair = qRound(x) - 1;
    return pair >= 0 && pair < std::ssize(m_points) ? std::optional(pair) : std::nullopt;
}

QString PairChart::describeAt(double x) const {
    const std::optional<int> pair = pairAt(x);
    if (!pair)
        return {};
    const auto& [round, ratio, subjectWentFirst] = m_points[*pair];
    QStringList lines{(m_arms.size() < 2 ? tr("Run %1: %2") : tr("Pair %1: %2"))
                          .arg(round + 1)
                          .arg(ratio ? formatChange(*ratio) : "–")};
    for (const Arm& arm : subjectWentFirst ? std::vector(m_arms.rbegin(), m_arms.rend()) : m_arms) {
        if (const std::optional<double>& value = m_metric.values[arm][round])
            lines << armName(arm).translated() + ": " + formatValue(*value, m_metric.unit, *value);
    }
    return (lines << tr("Click to open its log.")).join('\n');
}

void PairChart::activateAt(double x) {
    if (const std::optional<int> pair = pairAt(x))
        emit pairChosen(m_points[*pair].round);
}

void PairChart::redraw() {
    const Span span = chooseSpan({0.5, std::max(static_cast<double>(m_points.size()), 3.0) + 0.5}, 3);
    const double limit = percentOf(m_limit.value_or(1));
    double low = std::min(limit, -0.5);
    double high = std::max(limit, 0.5);
    std::array<QList<QPointF>, 2> points;
    const size_t stride =
        (static_cast<size_t>(span.length()) / mostMarkers + 1) | 1U; // odd, so that both orders show
    for (auto pair = static_cast<size_t>(std::ceil(span.low)) - 1;
         pair < m_points.size() && static_cast<double>(pair + 1) <= span.high; pair += stride) {
        if (!m_points[pair].ratio)
            continue;
        const double change = percentOf(*m_points[pair].ratio);
        points.at(m_points[pair].subjectWentFirst ? 1 : 0) << QPointF(static_cast<double>(pair + 1), change);
        low = std::min(low, change);
        high = std::max(high, change);
    }

    const bool isSweep = m_arms.size() < 2 && !m_points.empty();
    chart()->legend()->setVisible(m_arms.size() == 2);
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
    for (const int arm : {0, 1}) {
        m_byFirstArm[arm]->setColor(armColor(arm, palette()));
        m_byFirstArm[arm]->setBorderColor(palette().color(QPalette::Base));
        m_byFirstArm[arm]->replace(points[arm]);
    }
}

} // namespace pairbench
