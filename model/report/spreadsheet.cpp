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

QString join(const ReportTable& table, QString (*format)(const ReportCell&), char separator,
             const char* lineEnd) {
    QStringList titles;
    for (const ReportColumn& column : table.columns)
        titles << (separator == ',' ? column.title.english() : format({column.title}));
    QString text = titles.join(separator) + lineEnd;
    for (const std::vector<ReportCell>& row : table.rows) {
        QStringList cells;
        for (const ReportCell& cell : row)
            cells << format(cell);
        text += cells.join(separator) + lineEnd;
    }
    return text;
}

} // namespace

QString toCsv(const ReportTable& table) {
    return join(table, csvCell, ',', "\r\n");
}

QString toTabSeparated(const ReportTable& table) {
    return join(table, clipboardCell, '\t', "\n");
}

} // namespace pairbench
