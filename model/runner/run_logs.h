#pragma once

#include "model/core/files.h"
#include "model/plan/secrets.h"
#include "model/process/launcher.h"

#include <array>

namespace pairbench {

/// Takes what a workload's processes print. It has no name on any disk, so the workload cannot delete it, and
/// a crash leaves no secret behind.
class LiveLogs {
public:
    /// While this lives, `folder` holds links for whoever wants to watch.
    explicit LiveLogs(QString folder);
    LiveLogs(const LiveLogs&) = delete;
    ~LiveLogs();

    const QString& folder() const { return m_folder; }
    void attach(LaunchRequest& request) const;

private:
    QString m_folder;
    std::array<FileDescriptor, 2> m_streams;
    std::array<QString, 2> m_paths;
};

/// The logs of one run, and their files in its folder, where the workload may write what it likes.
class RunLogs {
public:
    enum class Spelling { Masked, Raw };

    RunLogs(QString folder, Secrets& secrets) : m_folder(std::move(folder)), m_secrets(secrets) {}

    /// Keeps what a process has printed, as PREFIXstdout.log and PREFIXstderr.log, and points the request at
    /// them.
    Result<void> take(LaunchRequest& request, const QString& prefix, bool keepsOnlyTail = false);
    /// Removes those of an earlier time, where only the latest are kept.
    void makeWayFor(const QString& prefix) const;
    void add(const QString& name, const QByteArray& bytes);
    QByteArray raw(const QString& name) const;

    /// Under every name that the workload has left free.
    Result<void> write(Spelling spelling);
    /// Moves the workload's files out of the way of ours, and writes the logs for good.
    Result<void> settle();

private:
    struct Log {
        QByteArray raw;
        QByteArray masked;
        std::optional<FileStamp> written{};
        Spelling spelling = Spelling::Masked;
        FileDescriptor lent{}; // the raw text, which a link in the folder leads to
    };

    bool isTaken(const QString& name) const;
    QByteArray tailOf(const QByteArray& printed);

    QString m_folder;
    Secrets& m_secrets;
    std::map<QString, Log> m_logs;
};

} // namespace pairbench
