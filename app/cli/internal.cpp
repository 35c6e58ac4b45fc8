// Commands that one Pairbench gives another, through SSH or Slurm.

#include "app/cli/campaign_driver.h"
#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "model/remote/agent.h"
#include "model/remote/detached_job.h"
#include "model/remote/slurm_task.h"

#include <QFile>
#include <fcntl.h>
#include <unistd.h>

#include <csignal>

namespace pairbench {

namespace {

int remoteAgent(const Arguments&, const Workbench& workbench) {
    std::signal(SIGPIPE, SIG_IGN);
    const FileDescriptor output(::dup(STDOUT_FILENO));
    ::fcntl(output.get(), F_SETFD, FD_CLOEXEC); // else the worker would keep the connection open
    // A login script may have left a line open.
    const auto send = [&](const Json& message) {
        return writeAll(output, '\n' + toJsonLine(message), {}).has_value();
    };
    serveOrder(STDIN_FILENO, send, workbench);
    return exitCode::passed;
}

int remoteWorker(const Arguments&, const Workbench& workbench) {
    QFile input;
    input.open(STDIN_FILENO, QIODevice::ReadOnly);
    const Result<Order> order = readOrder(input.readLine());
    if (!order)
        return refuse({order.error()}, false);
    DetachedJob(*order, workbench).work();
    return exitCode::passed;
}

struct TaskFlags {
    std::optional<int> first = 0;
};

int slurmTask(const TaskFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    const CampaignOutcome outcome = driveCampaign(workbench, [&](CampaignSession& session) {
        session.perform([&](const Job& job) {
            return CampaignOutcome{.problems =
                                       runSlurmTask(CampaignFolder(arguments.campaign), *flags.first, job)};
        });
    });
    return outcome.problems.empty() ? exitCode::passed : refuse(outcome.problems, false);
}

} // namespace

void declareInternal(CommandLine& line) {
    line.add("remote-agent", remoteAgent, {}).hidden();
    line.add("remote-worker", remoteWorker, {}).hidden();
    const auto flags = std::make_shared<TaskFlags>();
    line.add("slurm-task", withFlags(flags, slurmTask), {})
        .hidden()
        .value("campaign", "FOLDER", line.arguments().campaign, {})
        .integer("--first", flags->first, {});
}

} // namespace pairbench
