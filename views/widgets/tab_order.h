#pragma once

class QWidget;

namespace pairbench {

/// Moves the focus in reading order, where Qt would take the order in which widgets were made. False when it
/// is on none that Tab stops at.
bool focusNextAsLaidOut(const QWidget& page, bool forwards);

} // namespace pairbench
