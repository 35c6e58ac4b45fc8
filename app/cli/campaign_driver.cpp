#include "app/cli/campaign_driver.h"

#include "app/cli/console.h"
#include "app/cli/delivery.h"
#include "app/cli/progress_display.h"
#include "app/cli/summary_printer.h"
#include "app/cli/wait_prompt.h"
#include "app/common/termination.h"
#include "model/plan/shell_words.h"

#include <QEventLoop>

#include <csignal>

namespace pairbench {
CampaignOutcome driveCampaign(const Workbench& workbench, const std::function<void(CampaignSession&)>& begin,
                              ShowProgress show) {
    CampaignSession session(workbench);
    std::optional<ProgressDisplay> progress;
    if (show == ShowProgress::Yes)
        progress.emplace(session);
    const WaitPrompt prompt(session, [&](const Text& text) {
        progress ? progress->printLine(text) : printError(printable(text.translated()));
    });
    QEventLoop loop;
    CampaignOutcome outcome;
    QObject::connect(&session, &CampaignSession::finished, &loop, [&](const CampaignOutcome& ended) {
        outcome = ended;
        loop.quit();
    });
    // A terminal that closes, or a laptop that shuts down, must not end what runs elsewhere.
    bool isRemote = false;
    QObject::connect(&session, &CampaignEvents::started, &loop,
                     [&](const CampaignStart& start) { isRemote = !start.host.isEmpty(); });
    onTermination(&loop, [&](int signal) {
        signal == SIGHUP || (signal == SIGTERM && isRemote) ? session.leave() : session.stop();
    });
    begin(session);
    loop.exec();
    return outcome;
}

void printResumeHint(const CampaignOutcome& outcome) {
    if (outcome.summary && !outcome.summary->isFinished())
        printError(printable(Text::tr("Finished pairs are kept. To go on: pairbench resume %1")
                                 .with(joinShellWords({outcome.folder.path()}))
                                 .translated()));
}

int reportOutcome(const CampaignOutcome& outcome, const Arguments& arguments, const Workbench& workbench) {
    if (!outcome.summary && outcome.interrupted)
        return refuseWithReports({{Text::tr("stopped before there was any result")}}, arguments,
                                 exitCode::interrupted);
    const auto hasRun = [](const auto& workload) { return workload->pairs + workload->uncountedRuns > 0; };
    if (!outcome.summary ||
        (!outcome.problems.empty() && std::ranges::none_of(outcome.summary->workloads, hasRun)))
        return refuseWithReports(outcome.problems, arguments);

    const bool areWritten = writeReports(outcome, arguments);
    printSummary(*outcome.summary, outcome.folder, arguments, workbench);
    printProblems(outcome.problems);
    printResumeHint(outcome);
    if (outcome.interrupted)
        return exitCode::interrupted;
    return outcome.problems.empty() && areWritten ? exitCodeOf(outcome.summary->verdict(), arguments)
                                                  : exitCode::invalid;
}

int runAndReport(const Arguments& arguments, const Workbench& workbench,
                 const std::function<void(CampaignSession&)>& begin) {
    return reportOutcome(driveCampaign(workbench, begin, progressFor(arguments)), arguments, workbench);
}

} // namespace pairbench
