#include "model/process/tool.h"

#include "model/process/program_search.h"

#include <QProcess>
#include <unistd.h>

namespace pairbench {

void startApart(QProcess& process, const QString& program, const ToolCall& call) {
    process.setEnvironment(
        QString::fromUtf8(QByteArrayView(call.environment.entries().join('\0'))).split(QChar::Null));
    process.setWorkingDirectory(call.folder);
    process.setChildProcessModifier([] { ::setsid(); });
    process.start(program, call.words.mid(1));
}

Result<QByteArray> askTool(const ToolCall& call) {
    const Result<QString> program =
        findProgram(call.words.front(), call.folder, call.folder, call.environment);
    PAIRBENCH_TRY(program);
    QProcess process;
    startApart(process, *program, call);
    process.write(call.input);
    process.closeWriteChannel();
    if (!process.waitForFinished(static_cast<int>(call.timeoutSeconds * 1000))) {
        const QString cause = process.errorString();
        process.kill();
        process.waitForFinished();
        return failure(Text::tr("%1 gave no answer: %2").with(call.words.front(), cause));
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return failure(Text::tr("%1 failed: %2")
                           .with(call.words.front(),
                                 QString::fromUtf8(process.readAllStandardError().right(400)).simplified()));
    return process.readAllStandardOutput();
}

} // namespace pairbench
