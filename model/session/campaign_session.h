#pragma once

#include "model/campaign/open_campaign.h"
#include "model/ledger/campaign_events.h"
#include "model/remote/this_host.h"

#include <QThread>

#include <atomic>

namespace pairbench {

/// A dry run, on the host or the cluster that the request names. It blocks.
Checked<Readiness> checkWhereItRuns(const CampaignRequest& request, const Workbench& workbench);

/// Whether running it again needs to be told where its plan's folder is here.
bool lacksPlanFolder(const CampaignFolder& folder);

/// Runs one campaign at a time on a worker thread. This is all that the window and the terminal use.
class CampaignSession : public CampaignEvents {
    Q_OBJECT

public:
    explicit CampaignSession(Workbench workbench, QObject* parent = nullptr);
    /// As leave(), and waits until the campaign is stored.
    ~CampaignSession() override;

    // These do nothing while a campaign runs.
    void start(const CampaignRequest& request);
    void resume(const CampaignFolder& folder, const std::optional<ExtendRequest>& extension = {});
    /// A new campaign from a stored one's frozen plan and commits. With `planFolder` it runs there, on this
    /// machine.
    void runAgain(const CampaignFolder& folder, const QString& planFolder = {}, const QStringList& only = {});
    /// For work that runs campaigns by itself, such as a bisection.
    void perform(const Work& work);

    void stop() { m_controls->stop.request_stop(); }
    /// Stops a campaign of this machine, and lets one on another host or on a cluster go on.
    void leave();
    /// It takes effect between pairs.
    void setPaused(bool wanted) { m_controls->pause = wanted; }
    /// Both are about the waits that are under way.
    void skipWait() { ++m_controls->skips; }
    void prolongWait() { ++m_controls->prolongs; }
    bool isRunning() const { return m_thread != nullptr; }

private:
    const Workbench m_workbench;
    std::unique_ptr<Controls> m_controls = std::make_unique<Controls>();
    std::unique_ptr<QThread> m_thread;
    CampaignOutcome m_outcome;
};

} // namespace pairbench
