#pragma once

#include "model/verdict/summary.h"

#include <QPalette>

namespace pairbench {

// Colours that can be read on the desktop's palette, light or dark. None carries meaning alone.

QColor verdictColor(Verdict verdict, const QPalette& palette);
/// By the arm's place in its plan.
QColor armColor(int arm, const QPalette& palette);
/// A pale tint of the arm's colour. It is opaque, since blending a thousand bands is slow.
QColor bandColor(int arm, const QPalette& palette);

QColor withAlpha(QColor color, int alpha);

} // namespace pairbench
