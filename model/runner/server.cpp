#include "model/runner/server.h"

#include "model/campaign/launch_wording.h"
#include "model/formats/plain_output.h"
#include "model/report/formats.h"
#include "model/runner/readiness.h"

namespace pairbench {
namespace {

constexpr double secondsToComplain = 3; // for a server whose port is taken
constexpr double pollShare = 0.01;      // of the time so far, which is then the error of the start-up time

} // namespace

Server::Server(RunContext& context, Lane& lane, const QString& liveFolder)
    : m_context(context), m_lane(lane), m_live(liveFolder), m_executor(context.workbench.newExecutor()) {}

const QString& Server::port() {
    return m_port.isEmpty() ? m_port = freePort() : m_port;
}

QCoro::Task<> Server::serve() {
    auto running = m_executor->run(m_request);
    m_end = co_await running;
    m_wakeup.notify();
    if (m_isInUse)
        m_lane.interrupt();
}

Text Server::withLog(const Text& fault) const {
    constexpr qint64 searchedBytes = 65'536;
    Secrets& secrets = m_context.campaign.secrets;
    QStringList lines;
    for (const QString& path : {m_request.stdoutPath, m_request.stderrPath}) {
        const QByteArray tail = plainOutput(readFileTail(path, searchedBytes));
        secrets.learnFrom(tail);
        const QStringList all = QString::fromUtf8(secrets.mask(tail)).split('\n', Qt::SkipEmptyParts);
        for (const QString& line : all.last(std::min<qsizetype>(all.size(), 2)))
            lines << excerpt(line.simplified(), 200);
    }
    return lines.isEmpty() ? Text::tr("%1; its log is empty").with(fault)
                           : Text::tr("%1; its log ends “%2”").with(fault, lines.join(" ⏎ "));
}

Text Server::death() const {
    if (!m_end || (*m_end && (*m_end)->outcome == LaunchResult::Outcome::Stopped))
        return {};
    if (!*m_end)
        return m_end->error().message;
    const Text cause = describeEnding(**m_end, m_request);
    return withLog((*m_end)->succeeded() ? Text::tr("%1 (a server must stay in the foreground)").with(cause)
                                         : cause);
}

QCoro::Task<Result<Text>> Server::start(Start start) {
    if (const Result<void> begun = std::exchange(m_hasLauncher, true) ? Result<void>() : m_executor->start();
        !begun)
        co_return std::unexpected(begun.error());
    m_lane.adopt(launcher());
    m_request = std::move(start.request);
    m_live.attach(m_request);
    ReadyProbe probe(start.sign, start.ready, m_request);
    // Another program's answer must never pass for ours.
    const bool isTaken = co_await probe.findsPortOpen();
    const double patience =
        isTaken ? std::min(start.patienceSeconds, secondsToComplain) : start.patienceSeconds;
    const auto what = [&] {
        return Text::tr("The server is starting. Waiting for %1.")
            .with(m_context.campaign.secrets.mask(probe.awaited().translated()));
    };
    m_end.reset();
    Waiting wait(m_context.waits, {.patienceSeconds = patience, .maySkip = false, .isRoutine = true});
    m_serving.emplace(serve());
    for (double pause = 0; !m_end && wait.goesOn(what); co_await m_wakeup.wait(pause)) {
        const bool isReady = co_await probe.findsReady();
        if (isReady && !isTaken && !m_end) {
            m_startUp = {.key = {{}, resourceMetrics::serviceStartUp},
                         .value = wait.seconds() * 1000,
                         .unit = "ms",
                         .main = false,
                         .step = pause * 1000};
            m_lane.noteOwnWork();
            co_return Text();
        }
        pause = std::clamp(wait.seconds() * pollShare, 0.002, 0.25);
    }
    if (isTaken)
        co_return withLog(
            Text::tr("the server's port %1 was taken before it started; use {port} for a free one")
                .with(probe.port()));
    co_return m_end ? Text::tr("the server ended before it was ready: %1").with(death())
                    : withLog(Text::tr("the server was not ready after %1 of waiting for %2")
                                  .with(formatDuration(wait.seconds()), probe.awaited()));
}

QCoro::Task<Result<LaunchResult>> Server::stop(RunLogs* logs, QString prefix) {
    m_isInUse = false;
    if (!m_end)
        m_executor->stopRun();
    while (!m_end)
        co_await m_wakeup.wait();
    m_serving.reset();
    m_port.clear();
    LaunchRequest request = m_request;
    const Result<void> kept = logs->take(request, prefix);
    co_return kept ? *m_end : std::unexpected(kept.error());
}

} // namespace pairbench
