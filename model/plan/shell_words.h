#pragma once

#include "model/core/problem.h"

namespace pairbench {

/// Splits by the shell's quoting rules. No shell runs, so its operators are refused, not passed on.
Result<QStringList> splitShellWords(const QString& command);

/// The inverse of splitShellWords(); also safe to paste into a shell.
QString joinShellWords(const QStringList& words);

} // namespace pairbench
