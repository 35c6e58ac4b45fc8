#pragma once

#include "model/report/presentation.h"

namespace pairbench {

struct Screen {
    int columns = 80;
    int lines = 24;     // 0 for as many as it takes
    bool folds = false; // a sentence in a pipe stays on one line, for grep
    bool hasColours = false;
};

/// Control characters in users' text become spaces, so that it cannot steer the terminal.
QString printable(QString text);
/// Terminal columns, in which East Asian characters take two.
int displayWidth(const QString& text);
/// With its middle left out, if it must be.
QString fitted(const QString& text, int columns);
/// `text` behind `prefix` with a hanging indent. With no `columns` it stays one line.
QStringList foldedLines(const QString& prefix, const QString& text, int columns);

/// The verdict comes last, where the eye is. `hint` says how to see what is left out.
QStringList terminalLines(const Presentation& shown, const Screen& screen, const Text& hint = {});

} // namespace pairbench
