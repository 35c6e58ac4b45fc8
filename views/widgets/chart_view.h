#pragma once

#include <QChartView>
#include <QValueAxis>

#include <optional>

namespace pairbench {

/// A chart in the desktop's colours, with an axis along the bottom and one on the left.
class ChartView : public QChartView {
    Q_OBJECT

public:
    ChartView();

protected:
    QValueAxis* xAxis() const { return m_xAxis; }
    QValueAxis* yAxis() const { return m_yAxis; }

    QValueAxis* addAxis(Qt::Alignment side);
    /// The chart takes ownership.
    void addSeries(QAbstractSeries* series, QValueAxis* vertical);
    /// Puts about `ticks` ticks on round values.
    static void setRange(QValueAxis* axis, double low, double high, int ticks, double leastStep = 0);

    /// For a chart that is drawn by hand: the axes get a series to stand on, and this much room around them.
    void drawByHand(QMargins room);
    QPointF placeOf(double x, double y) const;
    void resizeEvent(QResizeEvent* event) override;
    /// Colours are set here, since the palette can change at any time.
    virtual void redraw() = 0;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void applyPalette();

    QValueAxis* m_xAxis;
    QValueAxis* m_yAxis;
    std::optional<QMargins> m_room;
};

} // namespace pairbench
