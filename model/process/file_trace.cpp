#include "model/process/file_trace.h"

#include "model/core/files.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace pairbench {

namespace {

// Every program that looks up a user's name, or writes to the system's log, talks to these.
bool isServer(const QString& socket) {
    static const QRegularExpression ofSystem(
        R"(\A(?:/var)?/(?:run/(?:nscd|systemd|dbus|nslcd)|lib/sss)/|\A/dev/log\z)");
    return socket.isEmpty() ||
           (!socket.contains(ofSystem) && (!socket.startsWith('/') || QFileInfo::exists(socket)));
}

} // namespace

LaunchRequest traced(LaunchRequest request, const QString& launcher, const QString& traceFile) {
    request.arguments = QStringList{launcher, launchProtocol::traceFlag, traceFile, request.program} +
                        request.arguments.mid(1);
    request.program = launcher;
    return request;
}

FileTrace takeFileTrace(const QString& traceFile) {
    using enum launchProtocol::Use;
    FileTrace trace;
    bool hasGap = false;
    for (const QByteArray& field : readFile(traceFile).value_or(QByteArray()).split('\0')) {
        const QString path = QFile::decodeName(field.mid(1));
        switch (field.isEmpty() ? Unseen : static_cast<launchProtocol::Use>(field.front())) {
        case Executed:
            trace.executed << path;
            [[fallthrough]];
        case Read:
            trace.read << path;
            break;
        case Probed:
            trace.probed << path;
            break;
        case Written:
            trace.written << path;
            break;
        case Appended:
            trace.appended << path;
            break;
        case Connected:
            trace.usedServer = trace.usedServer || isServer(path);
            break;
        case Hindered:
            trace.wasHindered = true;
            break;
        case Unseen:
            hasGap = true;
            break;
        case End:
            trace.isWhole = !hasGap;
        }
    }
    QFile::remove(traceFile);
    return trace;
}

} // namespace pairbench
