#pragma once

#include "model/core/problem.h"
#include "model/process/environment.h"

namespace pairbench {

/// The absolute path of a command's first word.
///
/// A bare name is looked up in the child's PATH. A relative path starts at the plan's folder, or else at
/// the working directory; when both hold such a program, guessing could time the wrong build.
Result<QString> findProgram(const QString& name, const QString& planFolder, const QString& workingDirectory,
                            const Environment& environment);

/// What follows the #! of a script. Empty for any other file.
QByteArray interpreterLineOf(const QString& program);

} // namespace pairbench
