#include "app/cli/campaign_driver.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/delivery.h"
#include "model/archive/campaign_entry.h"
#include "model/remote/remote_campaign.h"
#include "model/remote/slurm_queue.h"
#include "model/store/running_campaigns.h"

#include <QFile>

namespace pairbench {

namespace {

Result<std::pair<CampaignFolder, RemoteLink>> findRemote(const Arguments& arguments, const Store& store) {
    const Result<CampaignFolder> folder = store.find(arguments.campaign);
    if (!folder && !arguments.host.isEmpty() && arguments.campaign.toLongLong() > 0)
        return std::pair(
            CampaignFolder(store.measurements() + '/' + QString::number(arguments.campaign.toLongLong())),
            RemoteLink{arguments.host});
    PAIRBENCH_TRY(folder);
    if (!QFile::exists(folder->remoteLink()))
        return failure(Text::tr("this campaign did not run on another host"), folder->path());
    Result<RemoteLink> link = readRemoteLink(*folder);
    PAIRBENCH_TRY(link);
    if (!arguments.host.isEmpty())
        link->host = arguments.host;
    return std::pair(*folder, *link);
}

int visitCommand(Visit visit, const Arguments& arguments, const Workbench& workbench) {
    const auto remote = findRemote(arguments, workbench.store);
    if (!remote)
        return refuseWithReports({remote.error()}, arguments);
    const CampaignOutcome outcome = driveCampaign(
        workbench,
        [&](CampaignSession& session) {
            session.perform(
                [&](const Job& job) { return visitHost(remote->first, remote->second, visit, job); });
        },
        progressFor(arguments));
    const int code = reportOutcome(outcome, arguments, workbench);
    const bool isDone =
        outcome.summary && outcome.problems.empty() && QFile::exists(outcome.folder.checksums());
    return visit != Visit::Resume && isDone ? exitCode::passed : code;
}

} // namespace

int resumeCommand(const Arguments& arguments, const Workbench& workbench) {
    if (!arguments.host.isEmpty())
        return visitCommand(Visit::Resume, arguments, workbench);
    const Result<CampaignFolder> folder = workbench.store.find(arguments.campaign);
    if (!folder)
        return refuseWithReports({folder.error()}, arguments);
    if (readEntry(*folder).state == CampaignState::Finished)
        printError(
            Text::tr(
                "This campaign is finished, so nothing is run. “extend” adds pairs, and “rerun” repeats it.")
                .translated());
    return runAndReport(arguments, workbench, [&](CampaignSession& session) { session.resume(*folder); });
}

int stopCommand(const Arguments& arguments, const Workbench& workbench) {
    const Result<CampaignFolder> folder = workbench.store.find(arguments.campaign);
    const Result<CampaignHeader> header = folder ? readHeader(*folder) : std::unexpected(folder.error());
    if (!header || !header->options.slurm || QFile::exists(folder->remoteLink()))
        return visitCommand(Visit::Stop, arguments, workbench);

    // Its submitter would only submit the tasks again.
    const Result<Journal> unattended = Journal::open(*folder);
    const Checked<Ledger> ledger =
        unattended ? Ledger::unstarted(*folder) : std::unexpected(Problems{unattended.error()});
    if (!ledger)
        return refuse(ledger.error(), arguments.json);
    if (const Result<void> cancelled = SlurmQueue(*folder, ledger->plan().slurm, workbench).cancel();
        !cancelled)
        return refuse({cancelled.error()}, arguments.json);
    markSentAway(*folder, false);
    printError(
        Text::tr("Its tasks are cancelled. Resume takes up their finished pairs, and goes on.").translated());
    return showCommand(arguments, workbench);
}

int fetchCommand(const Arguments& arguments, const Workbench& workbench) {
    return visitCommand(Visit::FetchAll, arguments, workbench);
}

} // namespace pairbench
