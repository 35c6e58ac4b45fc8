#include "views/widgets/tab_order.h"

#include <QWidget>

#include <algorithm>

namespace pairbench {
namespace {

void collectStops(const QWidget& parent, QList<QWidget*>& stops) {
    QList<QWidget*> children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget* child) { return !child->isVisible() || child->isWindow(); });
    // Rows from the top, and each from the left: a widget belongs to the row whose first it overlaps.
    std::ranges::stable_sort(children, {}, &QWidget::y);
    for (auto row = children.begin(); row != children.end();) {
        const int bottom = (*row)->geometry().bottom();
        const auto next =
            std::find_if(row + 1, children.end(), [&](const QWidget* one) { return one->y() >= bottom; });
        std::stable_sort(row, next,
                         [](const QWidget* one, const QWidget* other) { return one->x() < other->x(); });
        row = next;
    }
    for (QWidget* child : children) {
        if ((child->focusPolicy() & Qt::TabFocus) != 0 && !child->focusProxy())
            stops << child;
        collectStops(*child, stops);
    }
}

} // namespace

void orderTabsAsLaidOut(QWidget& page) {
    QList<QWidget*> stops;
    collectStops(page, stops);
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

} // namespace pairbench
