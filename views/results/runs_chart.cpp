#include "views/results/runs_chart.h"

#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "views/widgets/colors.h"

namespace pairbench {
namespace {

QMargins roomForAxes(const QFontMetrics& font) {
    return {font.height() * 4, font.height() + 8, 10, font.height() + 10};
}

} // namespace

RunsChart::RunsChart() {
    setAccessibleName(tr("The value of each run"));
    drawByHand(roomForAxes(fontMetrics()));
}

void RunsChart::showRow(const std::optional<ResultRow>& row) {
    m_metric = row && row->metric ? *row->metric : MetricResult();
    m_arms = row ? row->workload->arms : Lineup();
    if (isVisible())
        redraw();
}

void RunsChart::redraw() {
    size_t rounds = 3;
    std::vector<double> all;
    for (const auto& [arm, values] : m_metric.values) {
        rounds = std::max(rounds, values.size());
        for (const std::optional<double>& value : values)
            value ? all.push_back(*value) : void();
    }
    const auto [low, high] = std::ranges::minmax(all.empty() ? std::vector{1.0} : all);
    const QString shown = formatValue(high, m_metric.unit, high, 9);
    m_unit = shown.section(' ', 0, 0).toDouble() > 0 ? high / shown.section(' ', 0, 0).toDouble() : 1;
    setAccessibleDescription(shown.section(' ', 1));
    const double margin = std::max({(high - low) / 8, std::abs(high) / 200, 1e-12});
    const Span span = chooseSpan({0.5, static_cast<double>(rounds) + 0.5}, 3);
    setRange(xAxis(), span.low, span.high, 6, 1);
    setRange(yAxis(), (low - margin) / m_unit, (high + margin) / m_unit, 4);
    viewport()->update();
}

void RunsChart::drawForeground(QPainter* painter, const QRectF&) {
    painter->save();
    painter->setPen(palette().color(QPalette::Text));
    QPointF legend(8, fontMetrics().ascent() + 3);
    painter->drawText(legend, accessibleDescription());
    legend.setX(chart()->plotArea().left());
    for (int index = 0; const Arm& arm : m_arms) {
        const QColor color = armColor(index, palette());
        const QString name = (index % 2 == 0 ? "● " : "■ ") + armName(arm).translated() + "   ";
        painter->setPen(color);
        painter->drawText(legend, m_arms.isSweep() ? QString() : name);
        legend.rx() += fontMetrics().horizontalAdvance(name);
        painter->setBrush(color);
        const std::vector<std::optional<double>>& values = m_metric.values[arm];
        const auto stride = static_cast<size_t>(shownSpan().length()) / 1000 + 1;
        for (size_t round = 0; round < values.size(); round += stride) {
            const QPointF place = placeOf(static_cast<double>(round + 1), values[round].value_or(0) / m_unit);
            if (values[round] && chart()->plotArea().contains(place))
                painter->drawRoundedRect(QRectF(place - QPointF(3, 3), QSizeF(6, 6)), index % 2 == 0 ? 3 : 0,
                                         index % 2 == 0 ? 3 : 0);
        }
        ++index;
    }
    painter->restore();
}

QString RunsChart::describeAt(double x) const {
    QStringList lines;
    const int round = qRound(x) - 1;
    for (const Arm& arm : m_arms) {
        const std::vector<std::optional<double>>& values = m_metric.values[arm];
        if (const std::optional<double> value =
                round >= 0 && round < std::ssize(values) ? values[round] : std::nullopt)
            lines << armName(arm).translated() + ": " + formatValue(*value, m_metric.unit, *value);
    }
    return lines.join('\n');
}

void RunsChart::activateAt(double x) {
    if (!describeAt(x).isEmpty())
        emit pairChosen(qRound(x) - 1);
}

ClosingChart::ClosingChart() {
    setAccessibleName(tr("The interval, pair by pair"));
    drawByHand(roomForAxes(fontMetrics()));
    yAxis()->setLabelFormat("%+g%");
}

void ClosingChart::showLooks(std::vector<Look> looks, ChangeWording wording) {
    m_looks = std::move(looks);
    m_wording = wording;
    redraw();
}

double ClosingChart::percentAt(double costRatio) const {
    return std::min((m_wording.valueRatio(std::max(costRatio, 1e-6)) - 1) * 100, 1e9);
}

void ClosingChart::redraw() {
    std::vector reach{-1.0, 1.0};
    for (const Look& look : m_looks) {
        reach.insert(reach.end(), {percentAt(look.costRatio), percentAt(look.limit.value_or(1))});
        if (look.interval && look.interval->low > 0 && 2 * look.pairs > m_looks.back().pairs)
            reach.insert(reach.end(), {percentAt(look.interval->low), percentAt(look.interval->high)});
    }
    const auto [low, high] = std::ranges::minmax(reach);
    const Span span = chooseSpan({0.5, (m_looks.empty() ? 3 : std::max(m_looks.back().pairs, 3)) + 0.5}, 3);
    setRange(xAxis(), span.low, span.high, 6, 1);
    setRange(yAxis(), low - (high - low) / 8, high + (high - low) / 8, 4);
    viewport()->update();
}

void ClosingChart::drawForeground(QPainter* painter, const QRectF&) {
    const QRectF plot = chart()->plotArea();
    const QColor ink = palette().color(QPalette::Text);
    painter->save();
    painter->setPen(ink);
    painter->drawText(QPointF(plot.left(), fontMetrics().ascent() + 3), accessibleName());
    painter->setClipRect(plot);
    const auto drawLevel = [&](double costRatio, Qt::PenStyle style) {
        painter->setPen(QPen(ink, 1, style));
        const double y = placeOf(0, percentAt(costRatio)).y();
        painter->drawLine(QLineF(plot.left(), y, plot.right(), y));
    };
    drawLevel(1, Qt::SolidLine);
    for (const Look& look : m_looks) {
        const QColor color = verdictColor(look.verdict.value_or(Verdict::Measured), palette());
        const auto at = [&](double costRatio) {
            return placeOf(look.pairs, std::clamp(percentAt(costRatio), yAxis()->min(), yAxis()->max()));
        };
        painter->setPen(QPen(withAlpha(color, 150), 2));
        if (look.interval)
            painter->drawLine(at(look.interval->low), at(look.interval->high));
        painter->setBrush(color);
        painter->drawEllipse(at(look.costRatio), 2.5, 2.5);
    }
    if (const std::optional<double> limit = m_looks.empty() ? std::nullopt : m_looks.back().limit)
        drawLevel(*limit, Qt::DashLine);
    painter->restore();
}

QString ClosingChart::describeAt(double x) const {
    const auto look = std::ranges::lower_bound(m_looks, qRound(x), {}, &Look::pairs);
    if (look == m_looks.end())
        return {};
    return Text::join({pairCount(look->pairs), m_wording.signedChange(look->costRatio),
                       look->interval ? m_wording.signedRange(*look->interval) : Text()},
                      " · ")
        .translated();
}

} // namespace pairbench
