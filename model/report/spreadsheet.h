#pragma once

#include "model/report/report.h"

namespace pairbench {

// Text that a spreadsheet would run as a formula gets an apostrophe in front, which makes it text again.

/// A cell that has a value gives that, unrounded.
QString toCsv(const ReportTable& table);
QString toCsvLine(const std::vector<ReportCell>& row);
/// The cells as they are shown, for the clipboard.
QString toTabSeparated(const ReportTable& table);

} // namespace pairbench
