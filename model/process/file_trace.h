#pragma once

#include "model/process/launcher.h"

#include <QSet>

namespace pairbench {

/// What a process and its descendants did with files. Paths are absolute, as they spelled them, and need not
/// exist.
struct FileTrace {
    QSet<QString> read; // programs too
    QSet<QString> executed;
    QSet<QString> probed;
    QSet<QString> written;
    QSet<QString> appended;
    bool isWhole = false;
    bool usedServer = false; // a daemon or the network, whose reading nobody here can see
    bool wasHindered = false;
};

/// The same process, slower, and leaving its trace in `traceFile`.
LaunchRequest traced(LaunchRequest request, const QString& launcher, const QString& traceFile);

/// Removes the file.
FileTrace takeFileTrace(const QString& traceFile);

} // namespace pairbench
