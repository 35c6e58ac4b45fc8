#pragma once

#include "model/campaign/workbench.h"
#include "model/core/clock.h"
#include "model/plan/plan.h"
#include "model/process/tool.h"

#include <QProcess>

namespace pairbench {

/// How to reach the Pairbench of another host. A mirrored campaign keeps it in remote.json.
struct RemoteLink {
    QString host;
    RemotePolicy policy{};
    // The plan's file here, which supplies its secrets.
    QString planFile{};
    QString planFileSha256{};
    QString planFolder{};
};

Result<void> writeRemoteLink(const CampaignFolder& folder, const RemoteLink& link);
Result<RemoteLink> readRemoteLink(const CampaignFolder& folder);

/// Where `deploy` puts the program, as a shell on the host reads it. Hosts of two architectures may share a
/// home.
QString deployedFolder();

/// The call of ssh that has `sh` run a script of one line on a host.
Result<ToolCall> sshCall(const QString& host, const QString& script, const QStringList& arguments,
                         const Environment& environment);

/// The host has no Pairbench that works with this one.
Problem unusableProgram(const RemoteLink& link, const Text& cause, const QString& log = {});
/// Whether a copy of this program would end them.
bool isCuredByDeploying(const Problems& problems);

/// The system's OpenSSH client, with the user's own configuration, running `pairbench remote-agent` on a
/// host.
class SshConnection {
public:
    ~SshConnection();

    Result<void> open(const RemoteLink& link, const Workbench& workbench);
    void send(const Json& message);
    /// Null when none has come within that time. What a login script prints is passed over.
    Json receive(double seconds);
    /// Also when it has been silent for too long.
    bool isLost() const;
    double silentSeconds() const { return m_sinceHeard.seconds(); }
    /// Why, and what to do about it.
    Problem fault();

private:
    QProcess m_process;
    RemoteLink m_link;
    Stopwatch m_sinceHeard;
};

} // namespace pairbench
