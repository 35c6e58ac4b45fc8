#pragma once

#include "model/ledger/timeline_record.h"
#include "model/report/result_rows.h"
#include "views/widgets/zoomable_chart.h"

namespace pairbench {

/// Each arm's runs in the metric's own unit.
class RunsChart : public ZoomableChart {
    Q_OBJECT
public:
    RunsChart();
    void showRow(const std::optional<ResultRow>& row);

signals:
    void pairChosen(int pair);

protected:
    void drawForeground(QPainter* painter, const QRectF& area) override;

private:
    void redraw() override;
    QString describeAt(double x) const override;
    void activateAt(double x) override;

    MetricResult m_metric;
    Lineup m_arms;
    double m_unit = 1; // of the axis, in that of the metric
};

/// A row's interval against its limit, pair by pair.
class ClosingChart : public ZoomableChart {
    Q_OBJECT
public:
    ClosingChart();
    void showLooks(std::vector<Look> looks, ChangeWording wording);

protected:
    void drawForeground(QPainter* painter, const QRectF& area) override;

private:
    void redraw() override;
    QString describeAt(double x) const override;
    double percentAt(double costRatio) const;

    std::vector<Look> m_looks;
    ChangeWording m_wording;
};

} // namespace pairbench
