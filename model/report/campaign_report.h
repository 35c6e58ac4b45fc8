#pragma once

#include "model/report/report.h"

namespace pairbench {

/// All that a reviewer reads: the finding, the table, each reason and caveat, the builds and the machine.
Report campaignReport(const Summary& summary);

/// A row for every metric, with plain numbers under the summary's own key names.
ReportTable dataTable(const Summary& summary);

} // namespace pairbench
