#pragma once

#include "views/timeline/timeline_data.h"

#include <QPalette>

class QPainter;

namespace pairbench {

struct Lane {
    enum class Kind { Workloads, Runs, Load, Reading, Verdict };
    Kind kind;
    size_t device = 0;
    Sensor sensor = Sensor::Busy;

    /// In lines of text, at least.
    double lines() const;
};

/// Each device that ran something has several; any other has one for its load.
std::vector<Lane> lanesOf(const TimelineData& data);

/// Draws lanes that share a ruler.
class LanePainter {
public:
    /// `cursor` is the time whose readings stand beside the lanes.
    LanePainter(QPainter& painter, const TimelineData& data, const QPalette& palette, Span shown,
                std::optional<double> cursor)
        : m_painter(painter), m_data(data), m_palette(palette), m_shown(shown), m_cursor(cursor) {}

    /// The titles go to the left of `plot`.
    void draw(const QRectF& plot);

private:
    using Band = TimelineData::Band;

    double xOf(double time) const;
    QRectF boxOf(Span span) const;
    QColor ink(int alpha = 255) const;
    void write(const QRectF& box, const QString& text,
               Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);
    void drawTitle(const Lane& lane);
    void drawWorkloads();
    void drawRuns();
    void drawLoad(const TimelineData::Signals& device);
    void drawReading(const Trace& trace, double top);
    void drawLooks(const std::vector<Look>& looks);
    void drawWaits(const QRectF& plot);

    QPainter& m_painter;
    const TimelineData& m_data;
    const QPalette& m_palette;
    Span m_shown;
    std::optional<double> m_cursor;
    QRectF m_area;                    // of the lane that is being drawn
    std::vector<const Band*> m_bands; // of its device, as far as they are in sight
};

} // namespace pairbench
