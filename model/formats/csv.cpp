#include "model/formats/format.h"
#include "model/formats/general_tables.h"
#include "model/formats/tables.h"
#include "model/formats/text_scan.h"

namespace pairbench {
namespace {

constexpr size_t mostBytesForColumns = 100'000;

void readCsv(const ToolInput& input, ToolResults& results) {
    NamedColumns table(input, results);
    const bool namesValues = !input.table.valueColumns.isEmpty();
    if (namesValues)
        results.recognised = forEachCsvRow(input.text, table.columns(), [&](const TableRow& row) {
            if (row.checkWhole(results))
                table.addRow([&](const std::string& column) { return std::string(row[column]); });
        });
    if (results.recognised || !(input.isNamed || namesValues))
        return;
    QStringList columns;
    forEachCsvRow(input.text.substr(0, mostBytesForColumns), {}, [&](const TableRow& row) {
        for (auto index = static_cast<size_t>(columns.size()); index < row.columns.size(); ++index)
            columns << textOf(row.columns[index]);
    });
    const Text found =
        columns.isEmpty() ? Text() : Text::tr("the table has %1").with(excerpt(columns.join(", "), 400));
    results.refusal = Problem{
        Text::join({namesValues ? Text::tr("no header has the columns %1")
                                      .with((input.table.keyColumns + input.table.valueColumns).join(", "))
                                : Text::tr("name the columns to read, with --key and --value"),
                    found},
                   "; ")};
}

} // namespace

extern const Format csvFormat{.name = "csv", .read = readCsv, .statesUnits = false, .isLastResort = true};

} // namespace pairbench
