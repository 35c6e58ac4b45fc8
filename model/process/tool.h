#pragma once

#include "model/core/problem.h"
#include "model/process/environment.h"

namespace pairbench {

/// A helper program, such as git, that is asked a question between runs.
struct ToolCall {
    QStringList words;
    QString folder;
    Environment environment;
    double timeoutSeconds = 120;
};

/// Blocks, and gives what it printed. Any exit code but 0 is a problem, with its last words.
Result<QByteArray> askTool(const ToolCall& call);

} // namespace pairbench
