#pragma once

#include <QToolBar>

namespace pairbench {

/// A button for each action that is visible, and a gap for null. What does not fit goes into a menu, so it
/// never widens the window.
QToolBar* buttonBar(const QList<QAction*>& actions);

} // namespace pairbench
