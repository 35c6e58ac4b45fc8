#pragma once

class QWidget;

namespace pairbench {

/// Focus that is given to the page goes on to `first`. A focus proxy would make Tab skip the fields before
/// it.
void setFirstFocus(QWidget& page, QWidget* first);

} // namespace pairbench
