#pragma once

#include "model/ledger/campaign_events.h"

#include <thread>

namespace pairbench {

/// Gives the events of a campaign that another process runs, from its files. A run shows once it has ended.
class CampaignFollower : public CampaignEvents {
public:
    /// It starts on the next turn of the event loop, so that there is time to connect to it.
    explicit CampaignFollower(const CampaignFolder& folder);
    const CampaignFolder& folder() const { return m_folder; }

private:
    void follow(const std::stop_token& stop);

    CampaignFolder m_folder;
    std::jthread m_thread;
};

/// One that some process is running now, among the newest of a store.
std::optional<CampaignFolder> findRunningCampaign(const Store& store);

} // namespace pairbench
