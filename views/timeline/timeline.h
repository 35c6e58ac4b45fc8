#pragma once

#include "views/timeline/timeline_data.h"
#include "views/widgets/background.h"
#include "views/widgets/zoomable_chart.h"

#include <QTimer>

namespace pairbench {

/// A campaign over time, live or stored: lanes on one ruler, with one cursor.
class Timeline : public ZoomableChart {
    Q_OBJECT
public:
    Timeline();

    /// What is stored of it, in the background. Live events then go on from there.
    void load(const CampaignFolder& folder, const Summary& summary);
    void watch(CampaignEvents& events);
    /// It goes on taking events, but draws none.
    void setFrozen(bool frozen) { m_isFrozen = frozen; }
    const TimelineData& content() const { return m_data; }

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void redraw() override;
    QString describeAt(double time) const override;
    void begin(const CampaignStart& start);
    void change(const std::function<void()>& apply);

    TimelineData m_data;
    bool m_hasPast = false;
    bool m_isFrozen = false;
    double m_drawnTo = 0;
    std::optional<int> m_cursor;
    QAction* m_lastMinute;
    QTimer m_refresh;
    LatestRequest m_loading;
    std::vector<std::function<void()>> m_heldBack; // until the past is there
};

} // namespace pairbench
