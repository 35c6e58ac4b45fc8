#pragma once

#include <QString>

namespace pairbench {

/// Asks the desktop to show a notification. Nothing happens where there is no such service.
void notifyDesktop(const QString& title, const QString& text);

} // namespace pairbench
