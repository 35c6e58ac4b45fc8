#pragma once

#include "model/runner/lane.h"
#include "model/runner/run_context.h"
#include "model/runner/run_logs.h"

namespace pairbench {

/// The place of one server, with a launcher of its own, which ends its tree whatever becomes of us.
class Server {
public:
    struct Start {
        LaunchRequest request;
        ReadySign sign = ReadySign::Port;
        QString ready;
        double patienceSeconds = 0;
    };

    Server(RunContext& context, Lane& lane, const QString& liveFolder);

    /// The same until it has been stopped.
    const QString& port();
    bool isStarted() const { return m_serving.has_value(); }
    qint64 launcher() const { return m_executor->processId(); }

    /// Why it did not get ready; empty when it did. Either way it must be stopped.
    QCoro::Task<Result<Text>> start(Start start);
    /// Once for each start.
    std::optional<Measurement> takeStartUp() { return std::exchange(m_startUp, std::nullopt); }
    /// While this is set, the server's end also ends what the lane runs.
    void setInUse(bool isInUse) { m_isInUse = isInUse; }
    /// How it ended by itself; empty while it lives, and after a stop.
    Text death() const;
    /// Keeps its logs as PREFIXstdout.log and PREFIXstderr.log.
    QCoro::Task<Result<LaunchResult>> stop(RunLogs* logs, QString prefix);

private:
    QCoro::Task<> serve();
    Text withLog(const Text& fault) const;

    RunContext& m_context;
    Lane& m_lane;
    LiveLogs m_live;
    std::unique_ptr<Executor> m_executor;
    bool m_hasLauncher = false;
    bool m_isInUse = false;
    QString m_port;
    LaunchRequest m_request;
    std::optional<QCoro::Task<>> m_serving;
    std::optional<Result<LaunchResult>> m_end;
    std::optional<Measurement> m_startUp;
    Wakeup m_wakeup;
};

} // namespace pairbench
