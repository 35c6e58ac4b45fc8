#pragma once

#include "model/ledger/campaign_events.h"
#include "views/telemetry/trace.h"
#include "views/widgets/zoomable_chart.h"

#include <QLineSeries>

#include <set>

namespace pairbench {

/// A, B, C and on, by the arm's place in its plan: a band's mark where the name does not fit.
QString letterOfArm(int index);

/// One device's sensors over time, on a band for each run. A missing reading is a gap in the line.
class DeviceChart : public ZoomableChart {
    Q_OBJECT

public:
    DeviceChart(const QString& deviceName, Lineup arms);

    /// Times count in seconds from the chart's start.
    void addSample(double time, const DeviceSample& sample);
    void beginRun(double time, const RunSpan& run);
    void endRun(const RunSpan& run);
    void showSensors(const std::set<Sensor>& sensors);

    void redraw() override;
    /// Whether enough has come since the last drawing to be seen: on a long span, a sample moves no pixel.
    bool isOutdated() const;
    size_t bandCount() const { return m_bands.size(); }

protected:
    QString describeAt(double time) const override;
    void drawBackground(QPainter* painter, const QRectF& area) override;

private:
    struct Band {
        double start = 0;
        std::optional<double> seconds; // empty while it runs
        QString workload;
        RunSlot slot;
        bool counts = true;
    };
    struct Line {
        Trace trace;
        QValueAxis* axis = nullptr;
        QList<QLineSeries*> segments;
    };

    void redrawLine(Sensor sensor, Line& line, double timeUnit);

    Lineup m_arms;
    std::map<Sensor, Line> m_lines;
    std::set<Sensor> m_shown;
    std::vector<Band> m_bands;
    double m_latest = 0;
    double m_drawnTo = 0;
};

} // namespace pairbench
