#pragma once

#include "model/verdict/summary.h"

#include <QPalette>

namespace pairbench {

// Colours that can be read on the desktop's palette, light or dark. None carries meaning alone.

QColor verdictColor(Verdict verdict, const QPalette& palette);
QColor armColor(Arm arm, const QPalette& palette);
/// Distinct colours for a chart's lines.
QColor lineColor(int index, const QPalette& palette);
QColor withAlpha(QColor color, int alpha);

} // namespace pairbench
