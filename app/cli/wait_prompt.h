#pragma once

#include "model/session/campaign_session.h"

#include <QSocketNotifier>

namespace pairbench {

/// Says on standard error what a campaign waits for. At a terminal, it takes the user's answer.
class WaitPrompt : public QObject {
public:
    WaitPrompt(CampaignSession& session, std::function<void(const Text&)> printLine);

private:
    void show(const Waits& waits);
    void readAnswer();

    CampaignSession& m_session;
    std::function<void(const Text&)> m_printLine;
    std::optional<QSocketNotifier> m_keys;
    std::map<int, Stopwatch> m_sincePrinted;
    bool m_isOnCluster = false;
    bool m_isToReprint = false;
};

} // namespace pairbench
