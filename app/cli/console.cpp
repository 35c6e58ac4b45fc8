#include "app/cli/console.h"

#include "model/plan/secrets.h"
#include "model/process/environment.h"

#include <QRegularExpression>
#include <Qt>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <numeric>

namespace pairbench {
namespace {

void write(FILE* stream, QByteArrayView bytes) {
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

const Secrets& inheritedSecrets() {
    static const Secrets secrets(Environment::inherited().entries());
    return secrets;
}

} // namespace

void print(const QString& line) {
    write(stdout, printable(line).toUtf8() + '\n');
}

void printError(const QString& line) {
    write(stderr, line.toUtf8() + '\n');
}

void printWarning(const Text& text) {
    printError("pairbench: " +
               printable(inheritedSecrets().mask(Text::tr("warning: %1").with(text).translated())));
}

void printJson(const Json& json) {
    write(stdout, toJsonDocument(json));
}

void printBytes(QByteArrayView bytes) {
    static const QRegularExpression control(R"([^\P{Cc}\t\n\r]|\r(?!\n))");
    if (::isatty(STDOUT_FILENO) != 0)
        write(stdout, QString::fromUtf8(bytes).replace(control, " ").toUtf8());
    else
        write(stdout, bytes);
}

void printColoured(const QString& line) {
    write(stdout, line.toUtf8() + '\n');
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

Problems withoutSecrets(Problems problems) {
    for (Problem& problem : problems)
        problem = {.message = inheritedSecrets().mask(problem.describe().english()),
                   .log = inheritedSecrets().mask(problem.log)};
    return problems;
}

Screen outputScreen() {
    winsize size{};
    const bool isTerminal = ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0;
    const auto extent = [](const char* variable, int own, int usual) {
        const int wanted = qEnvironmentVariableIntValue(variable);
        return own > 0 ? own : wanted > 0 ? wanted : usual;
    };
    return {std::clamp(extent("COLUMNS", size.ws_col, 80), 40, 160),
            std::max(extent("LINES", size.ws_row, 24), 24),
            isTerminal || qEnvironmentVariableIntValue("COLUMNS") > 0,
            isTerminal && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb"};
}

int terminalWidth(int descriptor) {
    winsize size{};
    if (::ioctl(descriptor, TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col > 0 ? size.ws_col : 80;
}

void printParagraph(const QString& prefix, const QString& text) {
    const Screen screen = outputScreen();
    for (const QString& line : foldedLines(prefix, text, screen.folds ? screen.columns : 0))
        print(line);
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
    // On a terminal the widest text gives way.
    constexpr int leastWidth = 20;
    const int room = terminalWidth(STDOUT_FILENO) - 2 * static_cast<int>(widths.size() - 1);
    for (int excess = std::reduce(widths.begin(), widths.end()) - room; m_mayCut && room > 0 && excess > 0;
         --excess) {
        int& widest = *std::ranges::max_element(widths);
        if (widest <= leastWidth)
            break;
        --widest;
    }
    for (const QStringList& row : m_rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString cell = fitted(row[column], widths[column]);
            const QString padding(widths[column] - displayWidth(cell), ' ');
            line += (m_aligns[column] == Align::Right ? padding + cell : cell + padding) + "  ";
        }
        while (line.endsWith(' '))
            line.chop(1);
        pairbench::print(line);
    }
}

} // namespace pairbench
