#pragma once

#include "model/core/json.h"

namespace pairbench {

/// Control characters in users' text become spaces, so that it cannot steer the terminal.
QString printable(QString text);

/// These add the newline.
void print(const QString& line = {});
void printError(const QString& line);
void printWarning(const Text& text);
void printJson(const Json& json);
/// As they are, with no newline added.
void printBytes(QByteArrayView bytes);
bool outputWasWritten();

void printProblems(const Problems& problems);
/// Reports problems, with `json` also as the one document on standard output, and returns `code`.
int refuse(const Problems& problems, bool json, int code = 2);

/// Terminal columns, in which East Asian characters take two.
int displayWidth(const QString& text);
/// Of the terminal on this descriptor; 0 when it is none.
int terminalWidth(int descriptor);

/// Prints `text` behind `prefix`, folded to the terminal's width with a hanging indent.
void printParagraph(const QString& prefix, const QString& text);

class Table {
public:
    enum class Align { Left, Right };

    void addColumn(const Text& title, Align align = Align::Left);
    void addRow(const QStringList& cells);
    void print() const;

private:
    std::vector<Align> m_aligns;
    std::vector<QStringList> m_rows{1};
};

} // namespace pairbench
