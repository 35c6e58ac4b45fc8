#pragma once

#include "model/report/report.h"

namespace pairbench {

/// With `mostRows`, each table is cut to that many, and to the terminal's width.
void printReport(const Report& report, std::optional<size_t> mostRows = {});

/// Without its title.
void printCells(const ReportTable& source, std::optional<size_t> mostRows = {});

} // namespace pairbench
