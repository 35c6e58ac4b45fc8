#pragma once

#include "model/formats/tables.h"

#include <QString>

namespace pairbench {

/// Visits the rows of llama-bench's Markdown tables, and says whether there was a table.
bool forEachLlamaBenchRow(std::string_view text, const RowVisitor& visit);

/// The number in a cell such as "132.19 ± 0.55".
std::string_view llamaBenchRate(const TableRow& row);

/// "tg32 @ d4096" out of a case's name; the whole name when it is not llama-bench's.
QString llamaBenchTest(const QString& caseName);

} // namespace pairbench
