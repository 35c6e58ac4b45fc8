#include "model/campaign/campaign_session.h"

#include "model/campaign/campaign_runner.h"

namespace pairbench {

CampaignSession::CampaignSession(Workbench workbench, QObject* parent)
    : CampaignEvents(parent), m_workbench(std::move(workbench)) {}

CampaignSession::~CampaignSession() {
    stop();
    if (m_thread)
        m_thread->wait();
}

void CampaignSession::start(const CampaignRequest& request) {
    launch(
        [this, request](const std::stop_token& stop) { return createCampaign(request, m_workbench, stop); });
}

void CampaignSession::resume(const CampaignFolder& folder) {
    launch([this, folder](const std::stop_token& stop) { return reopenCampaign(folder, m_workbench, stop); });
}

void CampaignSession::runAgain(const CampaignFolder& folder) {
    launch([this, folder](const std::stop_token& stop) {
        const Checked<CampaignRequest> request = requestOf(folder, m_workbench.environment);
        return request ? createCampaign(*request, m_workbench, stop) : std::unexpected(request.error());
    });
}

void CampaignSession::launch(const Opener& open) {
    if (isRunning())
        return;
    m_stop = {};
    m_pauseWanted = false;
    m_thread.reset(QThread::create([this, open, stop = m_stop] { m_outcome = work(open, stop); }));
    connect(m_thread.get(), &QThread::finished, this, [this] {
        m_thread->wait();
        m_thread.reset();
        emit finished(std::exchange(m_outcome, {}));
    });
    m_thread->start();
}

CampaignOutcome CampaignSession::work(const Opener& open, const std::stop_source& stop) {
    Checked<OpenCampaign> campaign = open(stop.get_token());
    if (!campaign && stop.stop_requested())
        return {.interrupted = true};
    if (!campaign)
        return {.problems = campaign.error()};
    CampaignRunner runner(*campaign, m_workbench, *this, stop, m_pauseWanted);
    return QCoro::waitFor(runner.run());
}

} // namespace pairbench
