#include "views/desk/outside_campaigns.h"

namespace pairbench {

OutsideCampaigns::OutsideCampaigns(Store store) : m_store(std::move(store)) {
    m_poll.setInterval(std::chrono::seconds(1));
    connect(&m_poll, &QTimer::timeout, this, &OutsideCampaigns::look);
    m_poll.start();
}

void OutsideCampaigns::setWatching(bool watching) {
    if (watching == m_poll.isActive())
        return;
    watching ? m_poll.start() : m_poll.stop();
    m_looking.discard();
    m_follower.reset();
}

void OutsideCampaigns::look() {
    if (m_follower || m_looking.isPending())
        return;
    m_looking.run([store = m_store] { return findRunningCampaign(store); },
                  [this](const std::optional<CampaignFolder>& found) {
                      if (found)
                          follow(*found);
                  });
}

void OutsideCampaigns::follow(const CampaignFolder& folder) {
    m_follower = std::make_unique<CampaignFollower>(folder);
    emit following(*m_follower);
    connect(m_follower.get(), &CampaignEvents::finished, this, [this](const CampaignOutcome& outcome) {
        if (m_follower && m_follower->folder().path() == outcome.folder.path())
            m_follower.reset();
    });
}

} // namespace pairbench
