#pragma once

#include "model/campaign/campaign_events.h"
#include "model/campaign/open_campaign.h"

#include <QThread>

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
    bool isRunning() const { return m_thread != nullptr; }

signals:
    /// The last signal of a campaign. Its locks are free by then.
    void finished(const pairbench::CampaignOutcome& outcome);

private:
    using Opener = std::function<Checked<OpenCampaign>(const std::stop_token&)>;

    void launch(const Opener& open);
    CampaignOutcome work(const Opener& open, const std::stop_source& stop);

    const Workbench m_workbench;
    std::stop_source m_stop;
    std::unique_ptr<QThread> m_thread;
    CampaignOutcome m_outcome;
};

} // namespace pairbench
