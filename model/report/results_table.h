#pragma once

#include "model/report/report.h"
#include "model/report/result_rows.h"

namespace pairbench {

// The one layout of the results, for the terminal, the reports and the window.

enum class ResultColumn {
    Workload,
    Title,
    Rank,
    Arm,
    Reference,
    Value,
    Behind,
    Ratio,
    Change,
    Interval,
    Confidence,
    Limit,
    Pairs,
    Verdict
};

/// Those that mean something for these arms, in order.
std::vector<ResultColumn> resultColumns(const Lineup& arms);
/// Without those that only a report has room for.
std::vector<ResultColumn> screenColumns(const Lineup& arms);
ReportColumn headOf(ResultColumn column, const Lineup& arms);
/// Without text where the row has nothing to say.
ReportCell cellOf(ResultColumn column, const ResultRow& row);
/// A cell's value alone, which is far quicker to get.
std::optional<double> sortValueOf(ResultColumn column, const ResultRow& row);

ReportTable resultsTable(const Lineup& arms, const std::vector<ResultRow>& rows,
                         const std::vector<ResultColumn>& columns);

} // namespace pairbench
