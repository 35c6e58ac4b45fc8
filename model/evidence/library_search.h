#pragma once

#include "model/core/clock.h"
#include "model/core/files.h"
#include "model/process/environment.h"

#include <map>

namespace pairbench {

using LibraryPaths = std::map<QString, QString>; // by the name that the program asks for

/// Asks a program's own dynamic loader which libraries it would load. No code of the program runs.
class LibrarySearch {
public:
    /// Empty for a file that is no ELF program, or when the loader cannot say.
    std::optional<LibraryPaths> find(const QString& program, const QString& folder,
                                     const Environment& environment);

private:
    struct Answer {
        std::optional<FileStamp> stamp;
        std::optional<LibraryPaths> paths;
        Stopwatch age{};
    };

    std::map<QStringList, Answer> m_answers;
};

} // namespace pairbench
