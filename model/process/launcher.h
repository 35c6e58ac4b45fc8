#pragma once

#include "model/core/problem.h"
#include "model/process/launch_protocol.h"
#include "model/process/tree_memory.h"
#include "model/process/wakeup.h"

#include <QByteArrayList>
#include <QCoro/QCoroTask>
#include <QProcess>

#include <chrono>

namespace pairbench {

struct LaunchRequest {
    QString program;            // absolute
    QStringList arguments;      // with the program's own name first
    QByteArrayList environment; // NAME=value; inherited values need not be text
    QString workingDirectory;
    QString stdoutPath;
    QString stderrPath;
    double timeoutSeconds = 0;
    qint64 maxLogBytes = 0;
    double memoryPeriodSeconds = 0; // how often the memory of all its processes is added up; 0 for never
    QString input{};                // a file for standard input
    QString output{};               // as the protocol has it; empty for the log
    /// Time for a wrapper, such as a container client, to pass SIGTERM on to work that we cannot reach.
    double graceSeconds = 0.5;
    int counters = 0; // a bit for each PerfCounter

    /// Puts a tool, with an absolute path, before the last `ownWords`; those before them are a wrapper's.
    void runUnder(const QStringList& tool, qsizetype ownWords);
};

struct LaunchResult {
    using Outcome = launchProtocol::Outcome;

    Outcome outcome = Outcome::Exited;
    int code = 0; // exit code, signal or errno, by outcome
    double wallMs = 0;
    double userMs = 0;
    double systemMs = 0;
    qint64 peakRssBytes = 0;
    bool logTruncated = false;
    int leftoverProcesses = 0;
    bool wasSuspended = false;
    std::optional<std::chrono::steady_clock::time_point> startedAt{};
    std::array<std::optional<qint64>, PerfCounterCount> counts{};

    bool succeeded() const { return outcome == Outcome::Exited && code == 0; }
};

/// Runs processes, one at a time.
class Executor {
public:
    virtual ~Executor() = default;

    virtual Result<void> start() = 0;
    /// A problem means that the executor or the disk failed, not the workload.
    virtual QCoro::Task<Result<LaunchResult>> run(LaunchRequest request) = 0;
    /// Ends the current process, whose outcome becomes `Stopped`.
    virtual void stopRun() = 0;
    /// Of the parent of all that it runs.
    virtual qint64 processId() const = 0;
};

/// Does so through one pairbench-launch that it keeps.
class Launcher final : public Executor {
public:
    explicit Launcher(QString program);
    ~Launcher() override;

    Result<void> start() override;
    QCoro::Task<Result<LaunchResult>> run(LaunchRequest request) override;
    void stopRun() override;
    qint64 processId() const override { return m_process.processId(); }

private:
    QString m_program;
    Wakeup m_wakeup;
    QProcess m_process;
    TreeMemory m_memory;
};

} // namespace pairbench
