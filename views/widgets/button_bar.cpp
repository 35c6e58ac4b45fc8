#include "views/widgets/button_bar.h"

#include <QLayout>
#include <QToolButton>

namespace pairbench {

QToolBar* buttonBar(const QList<QAction*>& actions) {
    auto* bar = new QToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize(QSize(1, 1) * bar->fontMetrics().height());
    bar->layout()->setContentsMargins(0, 0, 0, 0);
    bar->layout()->setSpacing(4);
    for (QAction* action : actions) {
        if (!action) {
            auto* gap = new QWidget;
            gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
            bar->addWidget(gap);
            continue;
        }
        bar->addAction(action);
        auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action));
        button->setAutoRaise(false);
        button->setFocusPolicy(Qt::TabFocus);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMinimumHeight(bar->fontMetrics().height() + 10);
    }
    return bar;
}

} // namespace pairbench
