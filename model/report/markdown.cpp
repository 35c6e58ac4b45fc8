#include "model/report/markdown.h"

namespace pairbench {

namespace {

constexpr qsizetype mostCharacters = 58'000; // GitHub refuses a comment of more than 65,536
constexpr int longestCell = 1000;
constexpr size_t mostFrontRows = 12;
constexpr size_t mostFrontNotes = 8;

QString withoutMarkup(const QString& text) {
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

QString cellMarkdown(const ReportCell& cell, int longest) {
    const QString text =
        cell.text.english().size() > longest ? excerpt(cell.text.english(), longest) : cell.text.english();
    return cell.isCode && !text.isEmpty() ? "<code>" + withoutMarkup(text) + "</code>" : escapeMarkdown(text);
}

QString lineMarkdown(const Text& text) {
    return cellMarkdown({text}, longestCell / 2);
}

// With as many rows as `room` takes.
QString tableMarkdown(const ReportTable& table, qsizetype room, int longest) {
    QStringList titles;
    QStringList rules;
    for (const ReportColumn& column : table.columns) {
        titles << cellMarkdown({column.title}, longest);
        rules << (column.numeric ? "---:" : "---");
    }
    QString text = markdownRow(titles) + markdownRow(rules);
    for (size_t index = 0; index < table.rows.size(); ++index) {
        QStringList cells;
        for (const ReportCell& cell : table.rows[index])
            cells << cellMarkdown(cell, longest);
        const QString row = markdownRow(cells);
        if (text.size() + row.size() > room)
            return text + QString("\n%1 more rows are in the HTML report.\n").arg(table.rows.size() - index);
        text += row;
    }
    return text;
}

QString frontTable(const PresentedRows& shown) {
    const ReportTable table = shown.asTable(mostFrontRows);
    const Text rest = Text::join({shown.restFrom(mostFrontRows), shown.unchanged}, ". ");
    return (table.rows.empty() ? QString()
                               : '\n' + tableMarkdown(table, mostCharacters / 4, longestCell / 5)) +
           (rest.isEmpty() ? QString() : '\n' + lineMarkdown(rest) + ".\n");
}

QString frontMarkdown(const Presentation& front) {
    QString text = "### " + verdictSymbol(front.tone) + ' ' + lineMarkdown(front.verdict) + "\n\n";
    std::vector<Text> lines{front.compared, front.counts};
    lines.insert(lines.end(), front.context.begin(), front.context.end());
    for (const Text& line : lines)
        text += line.isEmpty() ? QString() : "- " + lineMarkdown(line) + '\n';
    text += frontTable(front.table) + (front.notes.empty() ? "" : "\n");
    for (const Note& note : front.notes | std::views::take(mostFrontNotes))
        text += "- " + note.symbol + ' ' + lineMarkdown(Text::join({note.text, note.remedy}, " ")) + '\n';
    if (front.notes.size() > mostFrontNotes)
        text += QString("- and %1 more kinds, below\n").arg(front.notes.size() - mostFrontNotes);
    for (const auto& [command, comment] : front.next)
        text += "\nNext: " + cellMarkdown({.text = command, .isCode = true}, longestCell) +
                (comment.isEmpty() ? QString() : " (" + lineMarkdown(comment) + ')') + '\n';
    return text;
}

QString foldedAway(const QString& title, const QString& content) {
    return "\n<details><summary>" + title.toHtmlEscaped() + "</summary>\n\n" + content + "\n</details>\n";
}

} // namespace

// A space of no width keeps a name from notifying its owner.
QString escapeMarkdown(const QString& text) {
    return withoutMarkup(text).replace('@', "@&#8203;");
}

QString markdownRow(const QStringList& cells) {
    return "| " + cells.join(" | ") + " |\n";
}

QString toMarkdown(const ReportTable& table) {
    return tableMarkdown(table, INT_MAX, INT_MAX);
}

QString toMarkdown(const CampaignReport& report) {
    QString about;
    for (const Text& line : report.details.lines | std::views::take(mostFrontNotes))
        about += "- " + lineMarkdown(line) + '\n';
    if (!report.repeatCommand.isEmpty())
        about +=
            "- To repeat it: " + cellMarkdown({.text = report.repeatCommand, .isCode = true}, longestCell) +
            '\n';
    about = foldedAway("About this campaign", about);

    QString text = frontMarkdown(report.front);
    for (const Report& why : report.explanations) {
        text += "\n**" + lineMarkdown(why.headline) + "**\n\n";
        for (const Text& line : {Text::join(why.lines, ". "), Text::join(why.warnings, " ")})
            text += line.isEmpty() ? QString() : lineMarkdown(line) + "\n\n";
        text += tableMarkdown(why.tables.front(), mostCharacters / 16, longestCell / 5);
    }
    constexpr qsizetype frame = 400;
    const std::vector<ReportTable>& tables = report.details.tables;
    for (size_t index = 0; index < tables.size(); ++index) {
        const ReportTable& table = tables[index];
        const qsizetype left = mostCharacters - text.toUtf8().size() - about.toUtf8().size() - frame;
        if (left < qsizetype{4} * longestCell)
            break;
        // Half of what is left, so that a long table does not crowd out those after it.
        const QString body =
            tableMarkdown(table, index + 1 < tables.size() ? left / 2 : left * 3 / 4, longestCell);
        text +=
            foldedAway(table.title.english() + QString(" (%1)").arg(table.rows.size()),
                       (table.caption.isEmpty() ? QString() : lineMarkdown(table.caption) + "\n\n") + body);
    }
    return text + about;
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
