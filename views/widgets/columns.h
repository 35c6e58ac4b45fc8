#pragma once

#include <QTableView>

namespace pairbench {

/// Lets the user move a table's columns, and remembers their order and the widths that the user gave them.
void rememberColumns(QTableView& table, const QString& key);

/// Sets a width, unless the user has chosen one.
void suggestWidth(QTableView& table, int column, int width);

} // namespace pairbench
