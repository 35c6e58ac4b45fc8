#pragma once

#include "model/report/result_rows.h"

namespace pairbench {

/// The row that matters most: the worst verdict, and within it the nearest to or furthest past its limit.
ResultRow leadingRow(const Summary& summary);

std::vector<ResultRow> worstFirst(const std::vector<ResultRow>& rows);

/// What a sweep's baseline says of a row, without failing it.
std::optional<Finding> baselineNews(const ResultRow& row);

} // namespace pairbench
