#include "views/results/interval_delegate.h"

#include "views/widgets/colors.h"

#include <QPainter>

namespace pairbench {

void IntervalDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    option->text.clear(); // it stays in the model, for screen readers
}

QSize IntervalDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
    return {option.fontMetrics.height() * 8, option.fontMetrics.height()};
}

void IntervalDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                             const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    if (m_model.groupAt(index.row()))
        return;
    const ResultRow& row = m_model.rowAt(index.row());
    const QRectF area = QRectF(option.rect).adjusted(14, 0, -10, 0);
    const double middle = std::floor(area.center().y());
    const auto xOf = [&](double ratio) {
        return std::round(area.left() + m_model.scale().placeOf(ratio) * area.width());
    };
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QColor ink = option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text);

    painter->save();
    painter->setPen(withAlpha(ink, 130));
    painter->drawLine(QLineF(xOf(1), area.top(), xOf(1), area.bottom() - 1));
    if (row.limit()) {
        painter->setPen(QPen(withAlpha(ink, 190), 1, Qt::DashLine));
        painter->drawLine(QLineF(xOf(*row.limit()), area.top() + 3, xOf(*row.limit()), area.bottom() - 3));
    }
    const QColor color =
        selected ? ink : verdictColor(row.isPending() ? Verdict::Measured : row.verdict(), option.palette);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(color, 2));
    if (const std::optional<Interval> interval = row.interval()) {
        painter->drawLine(QLineF(xOf(interval->low), middle, xOf(interval->high), middle));
        for (const double end : {interval->low, interval->high}) {
            const double slant = end > 0 ? 0 : 4; // an arrow head where there is no bound yet
            painter->drawPolyline(QPolygonF(
                {{xOf(end) + slant, middle - 4}, {xOf(end), middle}, {xOf(end) + slant, middle + 4}}));
        }
    }
    if (row.costRatio()) {
        painter->setBrush(color);
        painter->drawEllipse(QPointF(xOf(*row.costRatio()), middle), 2.5, 2.5);
    }
    painter->restore();
}

} // namespace pairbench
