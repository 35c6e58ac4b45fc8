#include "app/cli/report_printer.h"

#include "app/cli/console.h"

namespace pairbench {

void printReport(const Report& report, std::optional<size_t> mostRows) {
    if (!report.headline.isEmpty())
        printParagraph({}, report.headline.translated());
    for (const Text& line : report.lines)
        printParagraph("  ", line.translated());
    for (const Text& warning : report.warnings)
        printParagraph("  ⚠ ", Text::tr("Warning: %1").with(warning).translated());
    for (const ReportTable& source : report.tables) {
        print();
        printParagraph({}, Text::join({source.title, source.caption}, ": ").translated());
        printCells(source, mostRows);
    }
}

void printCells(const ReportTable& source, std::optional<size_t> mostRows) {
    Table table(mostRows.has_value());
    for (const ReportColumn& column : source.columns)
        table.addColumn(column.title, column.numeric ? Table::Align::Right : Table::Align::Left);
    for (const std::vector<ReportCell>& row :
         source.rows | std::views::take(mostRows.value_or(source.rows.size()))) {
        QStringList cells;
        for (const ReportCell& cell : row)
            cells << cell.text.translated();
        table.addRow(cells);
    }
    table.print();
    if (mostRows && source.rows.size() > *mostRows)
        print(Text::join(
                  {Text::tr("and %1 more").with(source.rows.size() - *mostRows), Text::tr("see show --all")},
                  "; ")
                  .translated());
}

} // namespace pairbench
