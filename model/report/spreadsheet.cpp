#include "model/report/spreadsheet.h"

#include "model/core/numbers.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

QString defused(const QString& text) {
    static const QRegularExpression formula(R"(\A(?:[\t\r]|\s*[=+\-@＝＋－＠]))");
    return text.contains(formula) ? '\'' + text : text;
}

QString csvCell(const ReportCell& cell) {
    if (cell.value)
        return numberText(*cell.value);
    // Quoted even without a comma: a spreadsheet that splits at semicolons would start a new cell there.
    const QString text = defused(cell.text.english());
    return text.isEmpty() ? text : '"' + QString(text).replace('"', "\"\"") + '"';
}

QString clipboardCell(const ReportCell& cell) {
    static const QRegularExpression percentage(R"(\A[+-][\d.]+%?\z)");
    const QString text = cell.text.english().simplified();
    return text.contains(percentage) ? text : text.startsWith('"') ? '\'' + text : defused(text);
}

QString joined(const std::vector<ReportCell>& row, QString (*format)(const ReportCell&), char separator) {
    QStringList cells;
    std::ranges::transform(row, std::back_inserter(cells), format);
    return cells.join(separator);
}

std::vector<ReportCell> titlesOf(const ReportTable& table) {
    std::vector<ReportCell> titles;
    std::ranges::transform(table.columns, std::back_inserter(titles),
                           [](const ReportColumn& column) { return ReportCell{column.title}; });
    return titles;
}

} // namespace

QString toCsvLine(const std::vector<ReportCell>& row) {
    return joined(row, csvCell, ',') + "\r\n";
}

QString toCsv(const ReportTable& table) {
    QString text =
        joined(titlesOf(table), [](const ReportCell& title) { return title.text.english(); }, ',') + "\r\n";
    for (const std::vector<ReportCell>& row : table.rows)
        text += toCsvLine(row);
    return text;
}

QString toTabSeparated(const ReportTable& table) {
    QString text = joined(titlesOf(table), clipboardCell, '\t') + '\n';
    for (const std::vector<ReportCell>& row : table.rows)
        text += joined(row, clipboardCell, '\t') + '\n';
    return text;
}

} // namespace pairbench
