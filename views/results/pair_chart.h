#pragma once

#include "model/report/result_rows.h"
#include "views/widgets/zoomable_chart.h"

#include <QLineSeries>
#include <QScatterSeries>

namespace pairbench {

/// Each pair's change in run order. The marker's shape says which arm went first.
class PairChart : public ZoomableChart {
    Q_OBJECT
public:
    PairChart();
    void showRow(const std::optional<ResultRow>& row);

signals:
    void pairChosen(int pair);

private:
    void redraw() override;
    QString describeAt(double x) const override;
    void activateAt(double x) override;
    std::optional<int> pairAt(double x) const;

    QScatterSeries* addMarkers(QScatterSeries::MarkerShape shape);
    QLineSeries* addLine(const QString& name);

    MetricResult m_metric;
    QString m_label;
    std::vector<Arm> m_arms; // the reference first, where there is one
    std::vector<ResultRow::Point> m_points;
    std::optional<double> m_limit;
    QLineSeries* m_noChange;
    QLineSeries* m_limitLine;
    std::array<QScatterSeries*, 2> m_byFirstArm;
};

} // namespace pairbench
