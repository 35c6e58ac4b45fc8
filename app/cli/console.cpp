#include "app/cli/console.h"

#include "model/plan/secrets.h"
#include "model/process/environment.h"

#include <Qt>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <cwchar>

namespace pairbench {
namespace {

void write(FILE* stream, QByteArrayView bytes) {
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

// A message may quote a command, and a CI job keeps all that is printed.
const Secrets& inheritedSecrets() {
    static const Secrets secrets(Environment::inherited().entries());
    return secrets;
}

} // namespace

QString printable(QString text) {
    std::ranges::replace_if(
        text, [](QChar letter) { return letter.category() == QChar::Other_Control; }, QChar(' '));
    return text;
}

void print(const QString& line) {
    write(stdout, printable(line).toUtf8() + '\n');
}

void printError(const QString& line) {
    write(stderr, line.toUtf8() + '\n');
}

void printWarning(const Text& text) {
    printError("pairbench: " + printable(Text::tr("warning: %1").with(text).translated()));
}

void printJson(const Json& json) {
    write(stdout, toJsonDocument(json));
}

void printBytes(QByteArrayView bytes) {
    write(stdout, bytes);
}

bool outputWasWritten() {
    return std::ferror(stdout) == 0;
}

void printProblems(const Problems& problems) {
    for (const Problem& problem : problems) {
        for (const QString& line : problem.log.split('\n', Qt::SkipEmptyParts))
            printError("  | " + printable(line));
        printError("pairbench: " + printable(inheritedSecrets().mask(problem.describe().translated())));
    }
}

int refuse(const Problems& problems, bool json, int code) {
    printProblems(problems);
    if (!json)
        return code;
    printJson({{"problems", inheritedSecrets().maskJson(toJson(problems))}});
    return code;
}

int displayWidth(const QString& text) {
    int width = 0;
    for (const uint letter : text.toUcs4()) {
        const int columns = ::wcwidth(static_cast<wchar_t>(letter));
        width += columns < 0 ? 1 : columns;
    }
    return width;
}

int terminalWidth(int descriptor) {
    winsize size{};
    if (::ioctl(descriptor, TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col > 0 ? size.ws_col : 80;
}

void printParagraph(const QString& prefix, const QString& text) {
    const int width = terminalWidth(STDOUT_FILENO);
    const QString indent(displayWidth(prefix), ' ');
    QString line;
    bool first = true;
    for (const QString& word : text.split(' ')) {
        if (width > 0 && !line.isEmpty() && displayWidth(indent + line + word) + 1 >= width)
            print((std::exchange(first, false) ? prefix : indent) + std::exchange(line, {}));
        line += (line.isEmpty() ? "" : " ") + word;
    }
    print((first ? prefix : indent) + line);
}

void Table::addColumn(const Text& title, Align align) {
    m_aligns.push_back(align);
    m_rows.front() << title.translated();
}

void Table::addRow(const QStringList& cells) {
    QStringList& row = m_rows.emplace_back();
    for (const QString& cell : cells)
        row << printable(cell);
}

void Table::print() const {
    std::vector<int> widths(m_aligns.size());
    for (const QStringList& row : m_rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], displayWidth(row[column]));
    }
    for (const QStringList& row : m_rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString padding(widths[column] - displayWidth(row[column]), ' ');
            line += (m_aligns[column] == Align::Right ? padding + row[column] : row[column] + padding) + "  ";
        }
        while (line.endsWith(' '))
            line.chop(1);
        pairbench::print(line);
    }
}

} // namespace pairbench
