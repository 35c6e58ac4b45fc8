#pragma once

#include "model/verdict/summary.h"

namespace pairbench {

/// Worded content without a format. The terminal, the window and the exports each lay it out their way.
struct ReportCell {
    Text text;
    std::optional<double> value{}; // what it sorts by
    std::optional<Verdict> tone{}; // whose colour it takes
    bool isCode = false;
};

struct ReportColumn {
    Text title;
    bool numeric = false;
};

struct ReportTable {
    Text title;
    std::vector<ReportColumn> columns{};
    std::vector<std::vector<ReportCell>> rows{};
    Text caption{};

    /// Removes the columns in which no row has anything.
    void dropEmptyColumns();
};

struct Report {
    Text headline{};
    std::vector<Text> lines{};
    std::vector<Text> warnings{};
    std::vector<ReportTable> tables{};
};

/// A value with its unit, which sorts rightly among other units of time. Empty without a value.
ReportCell valueCell(std::optional<double> value, const QString& unit, std::optional<double> scale = {});

} // namespace pairbench
