#include "views/widgets/tab_order.h"

#include <QWidget>

#include <algorithm>

namespace pairbench {
namespace {

void collectStops(const QWidget& parent, QList<QWidget*>& stops) {
    QList<QWidget*> children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf(
        [](const QWidget* child) { return !child->isVisible() || !child->isEnabled() || child->isWindow(); });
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

bool focusNextAsLaidOut(const QWidget& page, bool forwards) {
    QList<QWidget*> stops;
    collectStops(page, stops);
    const qsizetype current = stops.indexOf(page.focusWidget());
    if (current >= 0)
        stops[(current + (forwards ? 1 : stops.size() - 1)) % stops.size()]->setFocus(
            forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return current >= 0;
}

} // namespace pairbench
