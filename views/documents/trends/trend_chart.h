#pragma once

#include "model/history/trend.h"
#include "views/widgets/zoomable_chart.h"

#include <QPainter>
#include <QPointF>
#include <QRectF>

namespace pairbench {

/// A trend campaign by campaign: its values with their levels and marks, or its paired ratios.
class TrendChart : public ZoomableChart {
    Q_OBJECT

public:
    enum class Kind { Values, Ratios };

    explicit TrendChart(Kind kind);

    void showTrend(std::shared_ptr<const Trend> trend);
    void highlight(std::optional<size_t> step);

signals:
    void campaignChosen(const QString& id);

protected:
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void redraw() override;
    QString describeAt(double x) const override;
    void activateAt(double x) override;

    std::optional<size_t> indexAt(double x) const;
    std::optional<double> valueOf(size_t index) const;

    void drawDates(QPainter& painter) const;
    void drawSteps(QPainter& painter) const;
    void drawMarks(QPainter& painter) const;
    void drawLine(QPainter& painter) const;

    Kind m_kind;
    std::shared_ptr<const Trend> m_trend;
    std::optional<size_t> m_step;
};

} // namespace pairbench
