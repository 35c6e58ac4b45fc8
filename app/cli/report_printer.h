#pragma once

#include "model/report/report.h"

namespace pairbench {

void printReport(const Report& report);

} // namespace pairbench
