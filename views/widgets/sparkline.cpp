#include "views/widgets/sparkline.h"

#include <QPainter>

namespace pairbench {

void drawSparkline(QPainter& painter, const QRectF& area, const std::vector<double>& values, double low,
                   double high, const QColor& color) {
    const double width = area.width() / static_cast<double>(std::max<size_t>(values.size(), 1));
    for (double left = area.left(); const double value : values) {
        const double height = 1 + (area.height() - 1) * std::clamp((value - low) / (high - low), 0.0, 1.0);
        painter.fillRect(QRectF(left, area.bottom() - height, width > 3 ? width - 1 : width, height), color);
        left += width;
    }
}

} // namespace pairbench
