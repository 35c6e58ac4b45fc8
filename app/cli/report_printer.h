#pragma once

#include "model/report/report.h"

namespace pairbench {

void printReport(const Report& report);

/// Without its title.
void printCells(const ReportTable& source);

} // namespace pairbench
