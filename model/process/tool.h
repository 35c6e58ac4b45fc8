#pragma once

#include "model/core/problem.h"
#include "model/process/environment.h"

class QProcess;

namespace pairbench {

/// A helper program, such as git, that is asked a question between runs.
struct ToolCall {
    QStringList words;
    QString folder;
    Environment environment;
    double timeoutSeconds = 120;
    QByteArray input{};
};

/// Away from the terminal: it can ask nothing there, and Ctrl-C reaches only us.
void startApart(QProcess& process, const QString& program, const ToolCall& call);

/// Blocks, and gives what it printed. Any exit code but 0 is a problem, with its last words.
Result<QByteArray> askTool(const ToolCall& call);

} // namespace pairbench
