#include "model/report/report.h"

#include "model/core/units.h"
#include "model/report/formats.h"

namespace pairbench {

void ReportTable::dropEmptyColumns() {
    for (auto column = std::ssize(columns) - 1; column >= 0; --column) {
        if (!std::ranges::all_of(rows, [&](const auto& row) { return row[column].text.isEmpty(); }))
            continue;
        columns.erase(columns.begin() + column);
        for (std::vector<ReportCell>& row : rows)
            row.erase(row.begin() + column);
    }
}

ReportCell valueCell(std::optional<double> value, const QString& unit, std::optional<double> scale) {
    if (!value)
        return {};
    return {formatValue(*value, unit, scale.value_or(*value)),
            convertUnit(*value, unit, "ms").value_or(*value)};
}

} // namespace pairbench
