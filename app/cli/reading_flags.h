#pragma once

#include "app/cli/command_line.h"
#include "model/formats/tool_output.h"

namespace pairbench {

/// --reader and --unit, for the commands that read result files.
struct ReadingFlags {
    QString reader = "auto";
    QString unit;

    void declare(CommandSyntax syntax);
    /// `ownUnit` overrides --unit when it is not empty.
    Result<FileReading> check(const QString& ownUnit = {}) const;
};

} // namespace pairbench
