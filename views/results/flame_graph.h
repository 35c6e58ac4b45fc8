#pragma once

#include "model/profile/explanation.h"

#include <QWidget>

namespace pairbench {

/// Each frame below its caller, coloured where its cost changed. A click or Enter zooms to a frame, and the
/// arrows move among them.
class FlameGraph : public QWidget {
    Q_OBJECT
public:
    FlameGraph();

    void showExplanation(const Explanation& explanation);
    /// Outlines the frames whose names hold the text.
    void find(const QString& text);
    /// Empty for one that the zoom leaves out.
    QRectF placeOf(const FlameFrame& frame) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 4; }
    std::optional<size_t> frameAt(const QPointF& point) const;
    void moveTo(size_t frame, bool zooms);

    Explanation m_explanation;
    size_t m_current = 0;
    size_t m_zoomed = 0;
    QString m_sought;
};

} // namespace pairbench
