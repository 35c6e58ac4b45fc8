#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace pairbench {

struct ToolResults;

/// A row of a text table, whose cells are found by the names of their columns.
struct TableRow {
    std::vector<std::string> columns;
    std::vector<std::string> cells;
    int line = 0;
    bool ignoresCase = false; // of the columns' names, which somebody has typed anew

    bool isWhole() const { return cells.size() == columns.size(); }
    /// Empty when there is no such column.
    std::string_view operator[](std::string_view column) const;
    /// The number of columns when there is none of that name.
    size_t indexOf(std::string_view column) const;
    /// Whether it is whole; if not, the results say so.
    bool checkWhole(ToolResults& results) const;
};

using RowVisitor = std::function<void(const TableRow&)>;

// Both visit the rows of every table that has all the `required` columns, and say whether there was one.
// Other lines between the rows are passed over; a row that follows other text on its line is not whole.
bool forEachMarkdownRow(std::string_view text, const std::vector<std::string>& required,
                        const RowVisitor& visit);
/// Cells may be separated by commas, semicolons or tabs, and numbers come with a decimal point. Columns
/// without a name are left out. If none is required, the table is the first whose top row holds a number.
bool forEachCsvRow(std::string_view text, const std::vector<std::string>& required, const RowVisitor& visit);

} // namespace pairbench
