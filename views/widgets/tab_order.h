#pragma once

class QWidget;

namespace pairbench {

/// Makes Tab walk `page` as it is laid out. Qt's own order is that of creation, which a rebuilt row upsets.
void orderTabsAsLaidOut(QWidget& page);

} // namespace pairbench
