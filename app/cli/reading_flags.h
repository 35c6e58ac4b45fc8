#pragma once

#include "app/cli/command_line.h"
#include "model/formats/tool_output.h"

namespace pairbench {

/// For the commands that read result files.
struct ReadingFlags {
    QString reader = "auto";
    QString unit;
    QString better{};
    QStringList keyColumns{};
    QStringList valueColumns{};

    void declare(CommandSyntax syntax);
    /// `ownUnit` overrides --unit when it is not empty.
    Result<FileReading> check(const QString& ownUnit = {}) const;
};

} // namespace pairbench
