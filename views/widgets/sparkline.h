#pragma once

#include <QRectF>

#include <vector>

class QColor;
class QPainter;

namespace pairbench {

/// A bar for each value, from `low` at the bottom of the area to `high` at its top.
void drawSparkline(QPainter& painter, const QRectF& area, const std::vector<double>& values, double low,
                   double high, const QColor& color);

} // namespace pairbench
