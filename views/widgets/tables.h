#pragma once

#include <QTableView>

#include <optional>
#include <vector>

namespace pairbench {

/// The look that all read-only tables share: whole rows, the last column taking the rest, and copying.
void setUpTable(QTableView& table, const QString& accessibleName);

struct SortKey {
    std::optional<double> value;
    QString text;
};

/// `rows` are indices into `keys`. Rows with neither a value nor a text come last either way.
void sortRows(std::vector<size_t>& rows, const std::vector<SortKey>& keys, Qt::SortOrder order);

} // namespace pairbench
