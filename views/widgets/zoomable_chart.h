#pragma once

#include "model/core/problem.h"
#include "views/widgets/chart_view.h"

#include <optional>

class QRubberBand;

namespace pairbench {

/// A chart with tooltips, zoom along its bottom axis, and a menu that saves it.
class ZoomableChart : public ChartView {
    Q_OBJECT
public:
    ZoomableChart();
    /// SVG when the name ends in .svg, else PNG.
    Result<void> save(const QString& path);

protected:
    struct Span {
        double low = 0;
        double high = 1;
        double length() const { return high - low; }
    };

    /// The part of `whole` to draw. It is never shorter than `least`.
    Span chooseSpan(Span whole, double least);
    Span shownSpan() const { return m_shown; }
    void resetZoom() { m_zoom.reset(); }
    double valueAt(int x) const;

    /// Plain text; empty for no tooltip.
    virtual QString describeAt(double x) const = 0;
    virtual void activateAt(double) {}

    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void zoomTo(Span span);
    void zoomBy(double factor, double around);
    void chooseAndSave(const QString& suffix);

    std::optional<Span> m_zoom;
    Span m_shown;
    QRubberBand* m_band;
    std::optional<int> m_pressedAt;
};

} // namespace pairbench
