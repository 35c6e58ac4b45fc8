#include "model/formats/tables.h"

#include "model/formats/text_scan.h"

#include <algorithm>

namespace pairbench {
namespace {

using Cells = std::vector<std::string>;
constexpr size_t mostColumns = 1000;

bool hasAll(const Cells& cells, const Cells& required) {
    return std::ranges::all_of(required,
                               [&](const std::string& name) { return std::ranges::count(cells, name) > 0; });
}

void splitAtBars(std::string_view line, Cells& cells) {
    cells.clear();
    // What follows the last bar is no cell: it is nothing, a cut-off cell, or a line of the log.
    for (size_t start = 1, end = 0;
         (end = line.find('|', start)) != std::string_view::npos && cells.size() < mostColumns;
         start = end + 1)
        cells.emplace_back(trimmed(line.substr(start, end - start)));
}

void splitAtCommas(std::string_view line, Cells& cells) {
    cells.assign(1, {});
    bool quoted = false;
    for (size_t at = 0; at < line.size() && cells.size() < mostColumns; ++at) {
        if (line[at] == '"' && quoted && line.substr(at + 1).starts_with('"'))
            cells.back() += line[++at];
        else if (line[at] == '"')
            quoted = !quoted;
        else if (line[at] == ',' && !quoted)
            cells.emplace_back();
        else
            cells.back() += line[at];
    }
    if (quoted) // cut off inside its last cell
        cells.pop_back();
}

bool isRule(std::string_view line) {
    return line.starts_with('|') && line.contains('-') &&
           line.find_first_not_of("|-: \t") == std::string_view::npos;
}

} // namespace

std::string_view TableRow::operator[](std::string_view column) const {
    const auto index = static_cast<size_t>(std::ranges::find(columns, column) - columns.begin());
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
        splitAtBars(*line, row.cells);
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

bool forEachCsvRow(std::string_view text, const Cells& required, const RowVisitor& visit) {
    TableRow row;
    Lines lines(text);
    while (const std::optional<std::string_view> line = lines.next()) {
        if (row.columns.empty() && !mentions(*line, required.front()))
            continue;
        splitAtCommas(*line, row.cells);
        row.line = lines.number();
        if (hasAll(row.cells, required))
            row.columns = row.cells;
        else if (!row.columns.empty() &&
                 (row.cells.size() * 2 > row.columns.size() || line->starts_with('"')))
            visit(row);
    }
    return !row.columns.empty();
}

} // namespace pairbench
