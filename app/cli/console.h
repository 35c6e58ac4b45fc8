#pragma once

#include "model/core/json.h"
#include "model/report/terminal.h"

namespace pairbench {

/// These add the newline.
void print(const QString& line = {});
void printError(const QString& line);
void printWarning(const Text& text);
void printJson(const Json& json);
/// With no newline added. A terminal gets no control codes.
void printBytes(QByteArrayView bytes);
/// A line whose only control codes are our own colours.
void printColoured(const QString& line);
bool outputWasWritten();

void printProblems(const Problems& problems);
/// Reports problems, with `json` also as the one document on standard output, and returns `code`.
int refuse(const Problems& problems, bool json, int code = 2);

/// Without the secrets of the environment: a message may quote a command, and a CI job keeps all that is
/// printed.
Problems withoutSecrets(Problems problems);

/// That of standard output. A pipe counts as 80 by 24, unless COLUMNS and LINES say otherwise.
Screen outputScreen();
/// Of the terminal on this descriptor; 0 when it is none.
int terminalWidth(int descriptor);

/// Prints `text` behind `prefix`, folded to the terminal's width with a hanging indent.
void printParagraph(const QString& prefix, const QString& text);

class Table {
public:
    enum class Align { Left, Right };

    /// With `mayCut`, long text is shortened to fit a terminal.
    explicit Table(bool mayCut = false) : m_mayCut(mayCut) {}

    void addColumn(const Text& title, Align align = Align::Left);
    void addRow(const QStringList& cells);
    void print() const;

private:
    bool m_mayCut;
    std::vector<Align> m_aligns;
    std::vector<QStringList> m_rows{1};
};

} // namespace pairbench
