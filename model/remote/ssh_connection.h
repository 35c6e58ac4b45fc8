#pragma once

#include "model/campaign/workbench.h"
#include "model/core/clock.h"
#include "model/plan/plan.h"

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
    /// Why, and what to do about it.
    Problem fault();

private:
    QProcess m_process;
    QString m_host;
    Stopwatch m_sinceHeard;
};

} // namespace pairbench
