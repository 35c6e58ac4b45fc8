#include "model/campaign/launch_wording.h"

#include "model/core/files.h"
#include "model/core/numbers.h"
#include "model/readers/reader.h"

#include <cstring>

namespace pairbench {
namespace {

QString lastLineOf(const QString& log) {
    QString line =
        QString::fromUtf8(QByteArrayView(plainOutput(readFileTail(log, 1024)))).trimmed().section('\n', -1);
    line.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
    return excerpt(line.trimmed(), 200);
}

} // namespace

Text describeEnding(const LaunchResult& result, const LaunchRequest& request) {
    using Outcome = LaunchResult::Outcome;
    switch (result.outcome) {
    case Outcome::Exited:
        return Text::tr("it exited with code %1").with(result.code);
    case Outcome::Signalled:
        return Text::tr("it was ended by signal %1 (%2)")
            .with(result.code, QString::fromUtf8(::strsignal(result.code)));
    case Outcome::TimedOut:
        return Text::tr("it timed out after %1 s").with(numberText(request.timeoutSeconds));
    case Outcome::Stopped:
        return Text::tr("it was stopped");
    case Outcome::FailedToStart:
        break;
    }
    const Text hint =
        result.code == ENOEXEC ? Text::tr("a script needs a first line such as #!/bin/sh")
        : !request.input.isEmpty() || !request.output.isEmpty()
            ? Text::tr("check the files for its input and output")
        : result.code == ENOENT
            ? Text::tr("check its working directory and its #! line, which must not end in CRLF")
            : Text();
    return Text::join(
        {Text::tr("%1 could not be started (%2)").with(request.program, systemError(result.code)), hint},
        "; ");
}

Text describeFailure(const LaunchResult& result, const LaunchRequest& request) {
    const QString said =
        result.outcome == LaunchResult::Outcome::Stopped ? QString() : lastLineOf(request.stderrPath);
    const Text cause = describeEnding(result, request);
    return said.isEmpty() ? cause : Text::tr("%1, saying “%2”").with(cause, said);
}

} // namespace pairbench
