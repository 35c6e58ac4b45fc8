#pragma once

#include "model/ledger/campaign_follower.h"
#include "views/widgets/background.h"

#include <QTimer>

namespace pairbench {

/// Notices a campaign that another process runs in the store, and follows it.
class OutsideCampaigns : public QObject {
    Q_OBJECT
public:
    explicit OutsideCampaigns(Store store);
    /// Off while the window runs a campaign itself.
    void setWatching(bool watching);

signals:
    /// Its first event comes after this.
    void following(pairbench::CampaignEvents& events);

private:
    void look();
    void follow(const CampaignFolder& folder);

    Store m_store;
    QTimer m_poll;
    LatestRequest m_looking;
    std::unique_ptr<CampaignFollower> m_follower;
};

} // namespace pairbench
