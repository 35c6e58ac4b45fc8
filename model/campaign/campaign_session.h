#pragma once

#include "model/campaign/campaign_events.h"
#include "model/campaign/open_campaign.h"

#include <QThread>
#include <atomic>

namespace pairbench {

/// Runs one campaign at a time on a worker thread. This is all that the window and the terminal use.
class CampaignSession : public CampaignEvents {
    Q_OBJECT

public:
    explicit CampaignSession(Workbench workbench, QObject* parent = nullptr);
    /// Stops a running campaign, and waits until it is stored.
    ~CampaignSession() override;

    /// Both do nothing while a campaign runs.
    void start(const CampaignRequest& request);
    void resume(const CampaignFolder& folder);

    void stop() { m_stop.request_stop(); }
    /// It takes effect between pairs.
    void setPaused(bool wanted) { m_pauseWanted = wanted; }
    /// A new campaign from a stored one's frozen plan.
    void runAgain(const CampaignFolder& folder);
    bool isRunning() const { return m_thread != nullptr; }

private:
    using Opener = std::function<Checked<OpenCampaign>(const std::stop_token&)>;

    void launch(const Opener& open);
    CampaignOutcome work(const Opener& open, const std::stop_source& stop);

    const Workbench m_workbench;
    std::stop_source m_stop;
    std::atomic<bool> m_pauseWanted = false;
    std::unique_ptr<QThread> m_thread;
    CampaignOutcome m_outcome;
};

} // namespace pairbench
