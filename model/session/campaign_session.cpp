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

Checked<CampaignRequest> repeatOf(const CampaignFolder& folder, const QString& planFolder,
                                  const Environment& environment) {
    if (planFolder.isEmpty() && lacksPlanFolder(folder))
        return std::unexpected(Problems{{Text::tr("its plan's folder, %1, is not here; name yours with --in")
                                             .with(readHeader(folder)->source.folder)}});
    if (!planFolder.isEmpty() && !QFileInfo(planFolder).isDir())
        return std::unexpected(Problems{{Text::tr("there is no such folder"), planFolder, 0, "--in"}});
    Checked<CampaignRequest> request = planFolder.isEmpty() && QFile::exists(folder.remoteLink())
                                           ? requestOfMirror(folder, environment)
                                           : requestOf(folder, environment, planFolder);
    PAIRBENCH_TRY(request);
    request->options.rerunOf = readHeader(folder)->id;
    request->options.slurm = request->options.slurm && planFolder.isEmpty();
    return withRecordedSources(*request, folder);
}

} // namespace

bool lacksPlanFolder(const CampaignFolder& folder) {
    const Result<CampaignHeader> header = readHeader(folder);
    return header && !header->imported && !QFile::exists(folder.remoteLink()) &&
           !QFileInfo(header->source.folder).isDir();
}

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

void CampaignSession::resume(const CampaignFolder& folder, const std::optional<ExtendRequest>& extension) {
    perform([folder, extension](const Job& job) {
        if (!QFile::exists(folder.remoteLink()))
            return resumeOnThisHost(folder, job, extension);
        const Result<RemoteLink> link = readRemoteLink(folder);
        return link ? visitHost(folder, *link, Visit::Resume, job, extension)
                    : notStarted({link.error()}, job);
    });
}

void CampaignSession::runAgain(const CampaignFolder& folder, const QString& planFolder,
                               const QStringList& only) {
    perform([folder, planFolder, only](const Job& job) {
        Checked<CampaignRequest> request = repeatOf(folder, planFolder, job.workbench.environment);
        if (request && !only.isEmpty())
            request->options.only = only;
        return request ? startWhereItRuns(*request, job) : notStarted(request.error(), job);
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
