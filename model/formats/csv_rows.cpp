#include "model/formats/tables.h"
#include "model/formats/text_scan.h"

#include <QRegularExpression>
#include <csv.h>

#include <algorithm>
#include <span>

namespace pairbench {
namespace {

using CsvCells = std::vector<std::string>;

constexpr size_t mostCsvColumns = 1000;
constexpr size_t headBytes = 65'536; // in which a header is expected, unless its exact words are known

class CsvParser {
public:
    explicit CsvParser(char separator) {
        csv_init(&m_parser, 0);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_blk_size(&m_parser, headBytes);
    }
    ~CsvParser() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(CsvParser)

    /// Whether the line ends a row, which it does not inside quotes.
    bool feed(std::string_view line) {
        if (std::exchange(m_hasEnded, false))
            cells.clear();
        const auto takeCell = [](void* text, size_t size, void* self) {
            if (CsvCells& all = static_cast<CsvParser*>(self)->cells; all.size() < mostCsvColumns)
                all.emplace_back(trimmed({static_cast<const char*>(text), size}));
        };
        const auto endRow = [](int, void* self) { static_cast<CsvParser*>(self)->m_hasEnded = true; };
        csv_parse(&m_parser, line.begin(), line.size(), takeCell, endRow, this);
        csv_parse(&m_parser, "\n", 1, takeCell, endRow, this);
        return m_hasEnded;
    }

    CsvCells cells;

private:
    csv_parser m_parser{};
    bool m_hasEnded = false;
};

// Lines trims tabs, which here separate cells.
std::string_view withItsTabs(std::string_view line, std::string_view text) {
    const char* start = line.begin();
    const char* end = line.end();
    while (start != text.begin() && start[-1] == '\t')
        --start;
    while (end != text.end() && *end == '\t')
        ++end;
    return {start, end};
}

bool isBlankRow(std::string_view line) {
    return line.find_first_not_of(",;\t\" ") == std::string_view::npos;
}

CsvCells cellsOfLine(std::string_view line, char separator) {
    CsvParser parser(separator);
    return parser.feed(line) ? parser.cells : CsvCells();
}

bool startsTable(const CsvCells& names, Lines rest, std::string_view text, char separator) {
    const auto isNumber = [](const std::string& cell) {
        return splitAmount(cell.substr(0, cell.find(','))).first.has_value();
    };
    const auto isName = [](const std::string& cell) { return !cell.empty() && !numberIn(cell); };
    std::optional<std::string_view> next = rest.next();
    while (next && isBlankRow(*next))
        next = rest.next();
    const CsvCells cells = next ? cellsOfLine(withItsTabs(*next, text), separator) : CsvCells();
    return std::ranges::count_if(names, [](const std::string& name) { return !name.empty(); }) >= 2 &&
           std::ranges::any_of(names, isName) && cells.size() == names.size() &&
           std::ranges::any_of(cells, isNumber);
}

// Leaves `lines` behind the header, and gives its separator.
std::optional<char> findHeader(std::string_view text, const CsvCells& required, Lines& lines, TableRow& row) {
    const std::string_view mark = required.empty() ? std::string_view() : required.front();
    const bool isMarked = !mark.empty() && mentions(text, mark);
    while (const std::optional<std::string_view> line = lines.next()) {
        const bool isEarly = line->end() - text.begin() < static_cast<qint64>(headBytes);
        if (!isEarly && !isMarked)
            break;
        if (line->size() > headBytes ||
            !(isEarly ? textOf(*line).contains(textOf(mark), Qt::CaseInsensitive) : mentions(*line, mark)))
            continue;
        for (const char separator : {';', '\t', ','}) {
            if (!line->contains(separator) && separator != ',')
                continue;
            row.columns = cellsOfLine(withItsTabs(*line, text), separator);
            const auto isThere = [&](const std::string& name) {
                return row.indexOf(name) < row.columns.size();
            };
            for (const bool ignoresCase : {false, true}) {
                row.ignoresCase = ignoresCase;
                if (required.empty() ? startsTable(row.columns, lines, text, separator)
                                     : std::ranges::all_of(required, isThere))
                    return separator;
            }
        }
    }
    return std::nullopt;
}

// 1,234 is one thing in Berlin and another in Boston, so only a number that cannot be grouped tells.
std::optional<char> decimalMarkOf(std::string_view text, Lines lines, char separator) {
    static const QRegularExpression telling(
        R"(\A-?(?:\d+([.,])(?:\d{1,2}|\d{4,}|\d+[eE][-+]?\d+)|(?:0|\d{4,})([.,])\d{3}|\d{1,3}(?:[.,]\d{3})+(?:(?<=\.\d{3})(,)|(?<=,\d{3})(\.))\d+)\z)");
    std::optional<char> mark;
    CsvParser parser(separator);
    for (auto line = lines.next(); line && lines.number() < 2000; line = lines.next()) {
        for (const std::string& cell : parser.feed(withItsTabs(*line, text)) ? parser.cells : CsvCells()) {
            const QString found = telling.match(textOf(cell)).capturedTexts().mid(1).join(QString());
            if (found == '.')
                return '.'; // beside it, 0,1 is a list
            mark = found.isEmpty() ? mark : ',';
        }
    }
    return mark;
}

void writePlainly(std::string& cell, char decimalMark) {
    static const QRegularExpression withPoint(R"(\A-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?\z)");
    static const QRegularExpression withComma(
        R"(\A-?(\d+,\d+([eE][-+]?\d+)?|[1-9]\d{0,2}(\.\d{3})+(,\d+)?)\z)");
    if (cell.find_first_of(decimalMark == ',' ? ",." : ",") == std::string::npos ||
        !textOf(cell).contains(decimalMark == ',' ? withComma : withPoint))
        return;

    std::erase(cell, decimalMark == ',' ? '.' : ',');
    std::ranges::replace(cell, ',', '.');
}

// Such as the index of pandas, or what a spreadsheet leaves at the right.
void dropUnnamed(const CsvCells& header, CsvCells& cells) {
    while (cells.size() > header.size() && cells.back().empty())
        cells.pop_back();
    for (size_t index = std::min(header.size(), cells.size()); index-- > 0;) {
        if (header[index].empty() || header[index].starts_with("Unnamed: "))
            cells.erase(cells.begin() + static_cast<qint64>(index));
    }
}

} // namespace

bool forEachCsvRow(std::string_view text, const CsvCells& required, const RowVisitor& visit) {
    TableRow row;
    Lines lines(text);
    const std::optional<char> separator = findHeader(text, required, lines, row);
    if (!separator)
        return false;
    const std::optional<char> decimalMark = decimalMarkOf(text, lines, *separator);
    CsvCells header = row.columns;
    dropUnnamed(header, row.columns);
    CsvParser parser(*separator);
    bool isInQuotes = false;
    while (const std::optional<std::string_view> line = lines.next()) {
        if (!isInQuotes && isBlankRow(*line))
            continue;
        row.line = isInQuotes ? row.line : lines.number();
        isInQuotes = !parser.feed(withItsTabs(*line, text));
        if (isInQuotes)
            continue;
        row.cells.swap(parser.cells);
        const auto isNamed = [&](const std::string& name) { return std::ranges::count(row.cells, name) > 0; };
        if (row.cells == header || (!required.empty() && std::ranges::all_of(required, isNamed))) {
            header = row.columns = row.cells;
            dropUnnamed(header, row.columns);
        } else if (row.cells.size() == header.size() ||
                   (row.cells.size() > 1 && row.cells.size() * 2 >= header.size()) ||
                   line->starts_with('"')) {
            dropUnnamed(header, row.cells);
            for (std::string& cell : decimalMark ? std::span(row.cells) : std::span<std::string>())
                writePlainly(cell, *decimalMark);
            visit(row);
        }
    }
    if (isInQuotes) {
        row.cells = parser.cells;
        row.cells.resize(std::min(row.cells.size(), row.columns.size() - 1));
        visit(row);
    }
    return true;
}

} // namespace pairbench
