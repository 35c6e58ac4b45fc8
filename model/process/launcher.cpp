#include "model/process/launcher.h"

#include <QFile>

namespace pairbench {
namespace {

using namespace launchProtocol;

QByteArray field(Tag tag, const QByteArray& value = {}) {
    return static_cast<char>(tag) + value + '\0';
}

QByteArray encode(const LaunchRequest& request) {
    QByteArray bytes = field(Tag::Program, QFile::encodeName(request.program));
    for (const QString& argument : request.arguments)
        bytes += field(Tag::Argument, argument.toUtf8());
    for (const QByteArray& variable : request.environment) {
        if (!variable.startsWith(
                "PAIRBENCH_LAUNCHER=")) // that of a Pairbench above us; the launcher sets its own
            bytes += field(Tag::Environment, variable);
    }
    return bytes + field(Tag::WorkingDirectory, QFile::encodeName(request.workingDirectory)) +
           field(Tag::StdoutPath, QFile::encodeName(request.stdoutPath)) +
           field(Tag::StderrPath, QFile::encodeName(request.stderrPath)) +
           field(Tag::Input, QFile::encodeName(request.input)) +
           field(Tag::Output, QFile::encodeName(request.output)) +
           field(Tag::TimeoutNs, QByteArray::number(qRound64(request.timeoutSeconds * 1e9))) +
           field(Tag::MaxLogBytes, QByteArray::number(request.maxLogBytes)) +
           field(Tag::GraceNs, QByteArray::number(qRound64(request.graceSeconds * 1e9))) +
           field(Tag::Counters, QByteArray::number(request.counters)) + field(Tag::Run);
}

LaunchResult decode(const QByteArrayList& fields) {
    return {static_cast<Outcome>(fields[OutcomeField].toInt()),
            fields[CodeField].toInt(),
            fields[WallNsField].toDouble() / 1e6,
            fields[UserUsField].toDouble() / 1e3,
            fields[SystemUsField].toDouble() / 1e3,
            fields[PeakRssKibField].toLongLong() * 1024,
            fields[DroppedBytesField].toLongLong() > 0,
            fields[LeftoversField].toInt(),
            fields[SuspendedField].toInt() != 0};
}

} // namespace

void LaunchRequest::runUnder(const QStringList& tool, qsizetype ownWords) {
    if (tool.isEmpty())
        return;
    if (ownWords >= arguments.size())
        arguments.front() = std::exchange(program, tool.front());
    const qsizetype wrapperWords = std::max<qsizetype>(arguments.size() - ownWords, 0);
    arguments = arguments.first(wrapperWords) + tool + arguments.mid(wrapperWords);
}

Launcher::Launcher(QString program) : m_program(std::move(program)) {
    QObject::connect(&m_process, &QProcess::readyRead, &m_process, [this] { m_wakeup.notify(); });
    QObject::connect(&m_process, &QProcess::stateChanged, &m_process, [this] { m_wakeup.notify(); });
}

Launcher::~Launcher() {
    if (m_process.state() == QProcess::NotRunning)
        return;
    m_process.closeWriteChannel();
    m_process.waitForFinished(5000);
}

Result<void> Launcher::start() {
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(m_program, {});
    // Not awaited: QCoro would sit out the whole timeout when the program is missing.
    if (!m_process.waitForStarted())
        return failure(
            Text::tr("cannot start the launcher, which belongs beside Pairbench's other programs: %1")
                .with(m_process.errorString()),
            m_program);
    return {};
}

QCoro::Task<Result<LaunchResult>> Launcher::run(LaunchRequest request) {
    if (request.memoryPeriodSeconds > 0)
        m_memory.start(static_cast<int>(processId()), request.memoryPeriodSeconds);
    if (m_process.state() == QProcess::Running)
        m_process.write(encode(request));
    // Not QCoro's readLine: it returns half lines, and does not notice a silent exit.
    while (!m_process.canReadLine() && m_process.state() != QProcess::NotRunning)
        co_await m_wakeup.wait();
    const qint64 heldTogether = m_memory.finish();
    const QByteArrayList fields = m_process.readLine().trimmed().split(' ');
    if (fields.size() != ReplyFieldCount)
        co_return failure(Text::tr("the launcher ended unexpectedly"), m_program);
    if (const int error = fields[LogErrnoField].toInt(); error != 0)
        co_return failure(Text::tr("cannot write: %1").with(systemError(error)), request.stdoutPath);
    LaunchResult result = decode(fields);
    if (const qint64 nanoseconds = fields[StartNsField].toLongLong(); nanoseconds > 0)
        result.startedAt.emplace(std::chrono::nanoseconds(nanoseconds));
    for (int counter = 0; counter < PerfCounterCount; ++counter) {
        if (const qint64 count = fields[FirstCountField + counter].toLongLong(); count >= 0)
            result.counts[counter] = count;
    }
    result.peakRssBytes = std::max(result.peakRssBytes, heldTogether);
    co_return result;
}

void Launcher::stopRun() {
    if (m_process.state() == QProcess::Running)
        m_process.write(field(Tag::Stop));
}

} // namespace pairbench
