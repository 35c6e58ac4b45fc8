#pragma once

#include "model/report/result_rows.h"
#include "views/widgets/chart_view.h"

#include <QLineSeries>
#include <QScatterSeries>

namespace pairbench {

/// Each pair's change in run order. The marker's shape says which arm went first.
class PairChart : public ChartView {
    Q_OBJECT

public:
    PairChart();

    void showRow(const std::optional<ResultRow>& row);

private:
    void redraw() override;
    QScatterSeries* addMarkers(const QString& name, QScatterSeries::MarkerShape shape);
    QLineSeries* addLine(const QString& name);

    std::vector<std::optional<double>> m_ratios;
    std::optional<double> m_limit;
    Arm m_openingArm = Arm::Baseline;
    QLineSeries* m_noChange;
    QLineSeries* m_limitLine;
    PerArm<QScatterSeries*> m_firstArm;
};

} // namespace pairbench
