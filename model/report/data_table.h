#pragma once

#include "model/report/report.h"

namespace pairbench {

/// A row for every metric, with plain numbers under the summary's own key names.
ReportTable dataTable(const Summary& summary);

} // namespace pairbench
