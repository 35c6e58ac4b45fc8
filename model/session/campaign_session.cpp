#include "model/session/campaign_session.h"

#include "model/campaign/reopen_campaign.h"
#include "model/remote/remote_campaign.h"

#include <QFile>

namespace pairbench {

Checked<Readiness> checkWhereItRuns(const CampaignRequest& request, const Workbench& workbench) {
    return request.host.isEmpty() ? checkOnThisHost(request, workbench) : checkOnHost(request, workbench);
}

namespace {

CampaignOutcome startWhereItRuns(const CampaignRequest& request, const Job& job) {
    return request.host.isEmpty() ? startOnThisHost(request, job) : startOnHost(request, job);
}

} // namespace

CampaignSession::CampaignSession(Workbench workbench, QObject* parent)
    : CampaignEvents(parent), m_workbench(std::move(workbench)) {}

CampaignSession::~CampaignSession() {
    if (!m_controls->stop.stop_requested())
        leave();
    if (m_thread)
        m_thread->wait();
}

void CampaignSession::leave() {
    m_controls->leave = true;
    stop();
}

void CampaignSession::start(const CampaignRequest& request) {
    perform([request](const Job& job) { return startWhereItRuns(request, job); });
}

void CampaignSession::resume(const CampaignFolder& folder) {
    perform([folder](const Job& job) {
        if (!QFile::exists(folder.remoteLink()))
            return resumeOnThisHost(folder, job);
        const Result<RemoteLink> link = readRemoteLink(folder);
        return link ? visitHost(folder, *link, Visit::Resume, job) : notStarted({link.error()}, job);
    });
}

void CampaignSession::runAgain(const CampaignFolder& folder) {
    perform([folder](const Job& job) {
        const Checked<CampaignRequest> request =
            (QFile::exists(folder.remoteLink()) ? requestOfMirror : requestOf)(folder,
                                                                               job.workbench.environment);
        return request ? startWhereItRuns(withRecordedSources(*request, folder), job)
                       : notStarted(request.error(), job);
    });
}

void CampaignSession::perform(const Work& work) {
    if (isRunning())
        return;
    m_controls = std::make_unique<Controls>();
    m_thread.reset(QThread::create([this, work] { m_outcome = work({m_workbench, *this, *m_controls}); }));
    connect(m_thread.get(), &QThread::finished, this, [this] {
        m_thread->wait();
        m_thread.reset();
        emit finished(std::exchange(m_outcome, {}));
    });
    m_thread->start();
}

} // namespace pairbench
