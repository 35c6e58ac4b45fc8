#include "model/formats/tables.h"

#include "model/formats/text_scan.h"
#include "model/formats/tool_results.h"

#include <algorithm>

namespace pairbench {
namespace {

using Cells = std::vector<std::string>;
constexpr size_t mostColumns = 1000;

bool hasAll(const Cells& cells, const Cells& required) {
    return std::ranges::all_of(required,
                               [&](const std::string& name) { return std::ranges::count(cells, name) > 0; });
}

void splitAtBars(std::string_view line, std::string_view bar, Cells& cells) {
    cells.clear();
    // What follows the last bar is no cell: it is nothing, a cut-off cell, or a line of the log.
    for (size_t start = 1, end = 0;
         (end = line.find(bar, start)) != std::string_view::npos && cells.size() < mostColumns;
         start = end + bar.size())
        cells.emplace_back(trimmed(line.substr(start, end - start)));
}

bool isRule(std::string_view line) {
    return line.starts_with('|') && line.contains('-') &&
           line.find_first_not_of("|-: \t") == std::string_view::npos;
}

} // namespace

size_t TableRow::indexOf(std::string_view column) const {
    auto found = std::ranges::find(columns, column);
    if (found == columns.end() && ignoresCase)
        found = std::ranges::find_if(
            columns, [&](const std::string& name) { return equalsIgnoringCase(name, column); });
    return static_cast<size_t>(found - columns.begin());
}

bool TableRow::checkWhole(ToolResults& results) const {
    if (!isWhole())
        results.omit(Omission::Kind::Unread, {},
                     Text::tr("the row on line %1 has %2 cells, but its table has %3 columns")
                         .with(line, cells.size(), columns.size())
                         .english());
    return isWhole();
}

std::string_view TableRow::operator[](std::string_view column) const {
    const size_t index = indexOf(column);
    return index < std::min(columns.size(), cells.size()) ? cells[index] : std::string_view();
}

bool forEachMarkdownRow(std::string_view text, const Cells& required, const RowVisitor& visit) {
    bool found = false;
    bool inTable = false;
    TableRow row;
    Lines lines(text);
    while (const std::optional<std::string_view> line = lines.next()) {
        inTable = inTable && !line->starts_with("+-"); // the frame of a table such as nvidia-smi's
        if (inTable && !line->starts_with('|') && line->ends_with('|') && line->contains("±")) {
            row.line = lines.number();
            row.cells.clear();
            visit(row);
        }
        if (!line->starts_with('|') || isRule(*line))
            continue;
        splitAtBars(*line, "|", row.cells);
        if (inTable && row.cells.size() > row.columns.size()) // a cell holds a bar, as a pattern may
            splitAtBars(*line, " |", row.cells);
        row.line = lines.number();
        if (hasAll(row.cells, required)) {
            row.columns = row.cells;
            found = inTable = true;
        } else if (isRule(Lines(lines).next().value_or(""))) {
            inTable = false; // the head of some other table
        } else if (inTable) {
            visit(row);
        }
    }
    return found;
}

} // namespace pairbench
