#pragma once

#include "model/report/report.h"

namespace pairbench {

// Both are empty for a campaign without a manifest.

Text manifestSentence(const Summary& summary);
/// Each claim, and whether it was checked or is only stated.
ReportTable claimsTable(const Summary& summary);

} // namespace pairbench
