#pragma once

class QWidget;

namespace pairbench {

/// In a window of its own. The manual is built into the program.
void showManual(QWidget* parent);

} // namespace pairbench
