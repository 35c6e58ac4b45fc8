#include "model/report/markdown.h"

namespace pairbench {

QString escapeMarkdown(const QString& text) {
    QString escaped;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        // Between letters an underscore marks nothing, and names are full of them.
        const bool inWord = at > 0 && at + 1 < text.size() && text[at - 1].isLetterOrNumber() &&
                            text[at + 1].isLetterOrNumber();
        if (letter == '<' || letter == '>' || letter == '&')
            escaped += QString(letter).toHtmlEscaped();
        else if (letter.category() == QChar::Other_Control)
            escaped += ' ';
        else if (QStringView(u"\\`*[]|~$#").contains(letter) || (letter == '_' && !inWord))
            escaped.append('\\').append(letter);
        else
            escaped += letter;
    }
    return escaped;
}

QString markdownRow(const QStringList& cells) {
    return "| " + cells.join(" | ") + " |\n";
}

QString toMarkdown(const ReportTable& table) {
    QStringList titles;
    QStringList rules;
    for (const ReportColumn& column : table.columns) {
        titles << escapeMarkdown(column.title.english());
        rules << (column.numeric ? "---:" : "---");
    }
    QString text = markdownRow(titles) + markdownRow(rules);
    for (const std::vector<ReportCell>& row : table.rows) {
        QStringList cells;
        for (const ReportCell& cell : row)
            cells << escapeMarkdown(cell.text.english());
        text += markdownRow(cells);
    }
    return text;
}

QString toMarkdown(const Report& report) {
    QString text = "## " + escapeMarkdown(report.headline.english()) + "\n\n";
    for (const Text& line : report.lines)
        text += "- " + escapeMarkdown(line.english()) + '\n';
    for (const Text& warning : report.warnings)
        text += "- **Warning:** " + escapeMarkdown(warning.english()) + '\n';
    for (const ReportTable& table : report.tables) {
        text += "\n### " + escapeMarkdown(table.title.english()) + "\n\n";
        if (!table.caption.isEmpty())
            text += escapeMarkdown(table.caption.english()) + "\n\n";
        text += toMarkdown(table);
    }
    return text;
}

} // namespace pairbench
