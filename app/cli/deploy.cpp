#include "app/cli/deploy.h"

#include "app/cli/command_line.h"
#include "app/cli/consent.h"
#include "app/cli/console.h"
#include "model/remote/deployment.h"
#include "model/remote/ssh_connection.h"

#include <unistd.h>

#include <csignal>

namespace pairbench {

namespace {

Text deployedText(const QString& host, const QString& folder) {
    return Text::tr("Pairbench is now in %1 on %2.").with(folder, host);
}

int deployCommand(const Arguments& arguments, const Workbench& workbench) {
    const Result<QString> folder = deploy(arguments.host, workbench);
    if (!folder)
        return refuse({folder.error()}, arguments.json);
    if (arguments.json)
        printJson({{"host", arguments.host}, {"folder", *folder}});
    else
        print(printable(deployedText(arguments.host, *folder).translated()));
    return exitCode::passed;
}

} // namespace

bool offerDeployment(const QString& host, const Problems& problems, const Workbench& workbench) {
    if (!isCuredByDeploying(problems) || ::tcgetpgrp(STDIN_FILENO) != ::getpgrp() || !findArchive(workbench))
        return false;
    for (const int signal : {SIGINT, SIGTERM}) // no campaign is left to stop
        std::signal(signal, SIG_DFL);
    printProblems(problems);
    if (!isAnsweredYes(deploymentQuestion(host)))
        return false;
    const Result<QString> folder = deploy(host, workbench);
    if (folder)
        printError(printable(deployedText(host, *folder).translated()));
    else
        printProblems({folder.error()});
    return folder.has_value();
}

void declareDeploy(CommandLine& line) {
    line.add("deploy", deployCommand, Text::tr("Copy Pairbench to another host, for run --host"))
        .examples({"pairbench deploy rack1"})
        .value("host", "HOST", line.arguments().host, Text::tr("As for ssh"));
}

} // namespace pairbench
