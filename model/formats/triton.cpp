#include "model/formats/format.h"
#include "model/formats/general_tables.h"
#include "model/formats/tables.h"
#include "model/formats/text_scan.h"

#include <QRegularExpression>

#include <cmath>

namespace pairbench {
namespace {

using RowSource = std::function<void(const RowVisitor&)>;

bool isMissing(std::string_view cell) {
    return cell.empty() || equalsIgnoringCase(cell, "nan") || equalsIgnoringCase(cell, "inf");
}

// From the headings alone: 0 when they do not tell.
size_t sizesByHeadings(const std::vector<std::string>& columns, const QStringList& named) {
    const auto unitOf = [](const std::string& column) { return splitHeading(textOf(column)).second; };
    const auto isProvider = [&](const std::string& column) {
        return named.isEmpty() ? !unitOf(column).isEmpty() && unitOf(column) == unitOf(columns.back())
                               : !named.contains(textOf(column), Qt::CaseInsensitive);
    };
    return static_cast<size_t>(std::ranges::find_if(columns, isProvider) - columns.begin()) % columns.size();
}

// Nothing marks where the sizes end and the providers begin, unless the providers' headings hold a unit. Else
// sizes are taken to be whole numbers or words, which measurements seldom are.
size_t countSizeColumns(const RowSource& rows, const QStringList& named) {
    static const QRegularExpression library("triton|torch|blas|cudnn",
                                            QRegularExpression::CaseInsensitiveOption);
    size_t sizes = 0;
    bool isSettled = false;
    rows([&](const TableRow& row) {
        if (isSettled || !row.isWhole())
            return;
        if (sizes == 0) {
            sizes = sizesByHeadings(row.columns, named);
            isSettled = sizes > 0;
            sizes = isSettled ? sizes : row.columns.size() - 1;
            for (size_t index = 1; index < sizes && named.isEmpty(); ++index)
                sizes = textOf(row.columns[index]).contains(library) ? index : sizes;
        }
        for (size_t index = 1; index < sizes && !isSettled; ++index) {
            const double number = numberIn(row.cells[index]).value_or(0);
            if (isMissing(row.cells[index]) || number != std::floor(number))
                sizes = index;
        }
    });
    return sizes;
}

void readTable(const QString& plot, const RowSource& rows, const ToolInput& input, ToolResults& results) {
    const size_t sizes = countSizeColumns(rows, input.table.keyColumns);
    std::vector<std::string> columns;
    std::vector<std::pair<QString, int>> providers;
    rows([&](const TableRow& row) {
        if (!row.checkWhole(results))
            return;
        if (columns != row.columns) {
            columns = row.columns;
            providers.clear();
            for (size_t index = sizes; index < columns.size(); ++index) {
                const auto [name, unit] = splitHeading(textOf(columns[index]));
                providers.emplace_back('/' + name, describedMetric("value", unit, input, results));
            }
        }
        QString size = plot;
        for (size_t index = 0; index < std::min(sizes, columns.size()); ++index)
            size += textOf((index > 0 ? " " : "") + columns[index] + '=' +
                           std::string(withoutZeroFraction(row.cells[index])));
        for (size_t index = sizes; const auto& [provider, metric] : providers) {
            const std::string& cell = row.cells[index++];
            if (cell.empty() ||
                equalsIgnoringCase(cell, "nan")) // what scripts return for a size that does not fit
                results.omit(Omission::Kind::Skipped, size + provider, "NaN");
            else
                results.addCase(size + provider, metric, numberIn(cell), cell);
        }
    });
}

// pandas sets two blanks before a number or its heading, and may set one before text.
std::vector<std::string> cellsOfPrinted(std::string_view line, size_t expected) {
    std::vector<std::string> cells;
    for (const std::string_view gap : {"  ", " "}) {
        cells.clear();
        for (std::string_view rest = line; !rest.empty() && cells.size() <= expected;
             rest = textAfter(rest, gap))
            cells.emplace_back(rest.substr(0, rest.find(gap)));
        if (cells.size() == expected)
            break;
    }
    return cells;
}

// Each heading ends where its column's cells do.
std::vector<std::string> headingsAbove(std::string_view header, std::string_view firstRow,
                                       const std::vector<std::string>& cells) {
    std::vector<std::string> headings = cellsOfPrinted(header, cells.size());
    if (headings.size() == cells.size())
        return headings;
    headings.assign(cells.size(), {});
    QString rest = textOf(header);
    for (size_t index = cells.size(); index-- > 0;) {
        const size_t before = trimmed(firstRow.substr(0, firstRow.size() - cells[index].size())).size();
        const qsizetype width = textOf(firstRow.substr(before)).size();
        headings[index] = rest.right(width).trimmed().toStdString();
        rest.chop(width);
        firstRow = firstRow.substr(0, before);
    }
    return headings;
}

std::vector<std::string> firstCellsOf(std::string_view row) {
    std::vector<std::string> cells;
    for (std::string_view rest = textAfter(row, " "); !rest.empty() && cells.size() < 1000;
         rest = textAfter(rest, "  "))
        cells.emplace_back(rest.substr(0, rest.find("  ")));
    return cells;
}

// "PLOT:", the headings, and rows that are numbered from 0.
void readPrinted(const ToolInput& input, ToolResults& results) {
    Lines lines(input.text);
    std::array<std::string_view, 2> above;
    for (Lines atRow = lines; const std::optional<std::string_view> line = lines.next(); atRow = lines) {
        const auto [title, header] = std::exchange(above, {above[1], *line});
        if (!line->starts_with("0 ") || !title.ends_with(':'))
            continue;
        const std::vector<std::string> first = firstCellsOf(*line);
        if (first.size() < 2 || !(numberIn(first.back()) || isMissing(first.back())))
            continue;
        if (header.ends_with('\\') || header.contains(" ... ")) {
            results.omit(Omission::Kind::Unread, {},
                         Text::tr("pandas has cut or folded the table on line %1; read the CSV file")
                             .with(lines.number())
                             .english());
            continue;
        }
        const RowSource rows = [&, header = header](const RowVisitor& visit) {
            TableRow row{headingsAbove(header, *line, first)};
            Lines rest = atRow;
            for (size_t index = 0; const std::optional<std::string_view> next = rest.next(); ++index) {
                const bool isCut = next->starts_with("..");
                if (!isCut && !next->starts_with(std::to_string(index) + ' '))
                    break;
                row.cells =
                    isCut ? std::vector<std::string>() : cellsOfPrinted(textAfter(*next, " "), first.size());
                row.line = rest.number();
                visit(row);
            }
        };
        readTable(textOf(title).chopped(1) + '/', rows, input, results);
    }
}

// Its CSV has no mark, so unless it is asked for, every row must start with a size and end in a measurement.
void readTriton(const ToolInput& input, ToolResults& results) {
    if (mentions(input.text, "\n0 "))
        readPrinted(input, results);
    if (results.recognised)
        return;
    const RowSource rows = [&](const RowVisitor& visit) { forEachCsvRow(input.text, {}, visit); };
    bool fits = true;
    if (!input.isNamed)
        forEachCsvRow(input.text.substr(0, 100'000), {}, [&](const TableRow& row) {
            fits = fits && (!row.isWhole() || (numberIn(row.cells.front()) &&
                                               (numberIn(row.cells.back()) || isMissing(row.cells.back()))));
        });
    if (fits)
        readTable({}, rows, input, results);
}

} // namespace

extern const Format tritonFormat{.name = "triton",
                                 .read = readTriton,
                                 .statesUnits = false,
                                 .isLastResort = true,
                                 .ours = {"Triton*", "triton*"},
                                 .runsForATime = true};

} // namespace pairbench
