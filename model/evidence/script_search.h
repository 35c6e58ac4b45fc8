#pragma once

#include "model/evidence/python.h"

namespace pairbench {

struct WrittenCommand {
    QStringList words;
    qsizetype wrapperWords = 0;
    QString planFolder;
    QString workingDirectory;
};

/// What a command runs besides its first word.
struct Scripts {
    QStringList files;      // and globs
    QStringList importPath; // of the first Python among them
};

/// Reads the command as its wrappers, interpreters and shell scripts would. Its data is passed over: that can
/// be huge, and a run may write it.
Scripts findScripts(const WrittenCommand& command, const Environment& environment, PythonSearch& python);

} // namespace pairbench
