#pragma once

#include <QTableView>

namespace pairbench {

/// The look that all read-only tables share: whole rows, one at a time, the last column taking the rest.
void setUpTable(QTableView& table, const QString& accessibleName);

} // namespace pairbench
